#pragma once

#include <optional>

#include "grader/explain/native/traced_run.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

/// The student's loop or recursion in which the steps ran out, if they did.
std::optional<Suspect> hangIn(const Subject& subject, const TracedRun& run);

}  // namespace grader::native
