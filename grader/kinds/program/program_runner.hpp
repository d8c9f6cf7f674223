#pragma once

#include <memory>

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Starts a program for each input, which it reads from stdin; its stdout is the answer.
std::unique_ptr<Runner> makeProgramRunner(const Problem& problem, const Solution& solution,
                                          Toolchain& toolchain);

}  // namespace grader
