#pragma once

#include <optional>

#include "grader/explain/native/traced_run.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

/// Nothing if the event is no fault, or did not come from the student's code.
std::optional<Suspect> suspectOf(const Event& event, const TracedRun& run, const Failure& failure);

Message uncaughtException(const Fault& fault);

}  // namespace grader::native
