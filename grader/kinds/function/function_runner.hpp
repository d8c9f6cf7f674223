#pragma once

#include <memory>

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Makes all the calls in one process, through a harness, and starts another when a call ends it.
std::unique_ptr<Runner> makeFunctionRunner(const Problem& problem, const Solution& solution,
                                           Toolchain& toolchain);

}  // namespace grader
