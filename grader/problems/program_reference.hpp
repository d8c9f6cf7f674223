#pragma once

#include <memory>

#include "grader/model/reference.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// A teacher's own solution as the reference. Throws, like its answers, if that solution fails.
std::unique_ptr<Reference> makeProgramReference(const Problem& problem, const Solution& solution,
                                                Validator validator, const RunnerFactory& runners);

}  // namespace grader
