#pragma once

#include <vector>

#include "grader/model/suite.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {

/// All that a case may check of a run. One that still waits for input has no exit code among them.
std::vector<Output> outputsOf(sandbox::Outcome outcome, const sandbox::Request& request,
                              const Scenario& scenario, bool exitCodeIsChance);

}  // namespace grader
