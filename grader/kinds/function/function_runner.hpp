#pragma once

#include <memory>

#include "grader/kinds/function/encoded_calls.hpp"
#include "grader/languages/support.hpp"
#include "grader/model/runner.hpp"

namespace grader {

constexpr const char* resultCheck = "result";

/// Makes all the calls in one process, through a harness, and starts another when a call ends it.
std::unique_ptr<Runner> makeFunctionRunner(const Problem& problem, Functions functions,
                                           EncodedCalls& calls, const Solution& solution,
                                           Toolchain& toolchain);

}  // namespace grader
