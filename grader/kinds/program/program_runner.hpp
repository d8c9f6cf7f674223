#pragma once

#include <memory>

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Starts `executable` for each case. With `ignoresPrompts`, input is typed on a terminal.
std::unique_ptr<Runner> makeProgramRunner(const Problem& problem, const Solution& solution,
                                          Executable executable, bool ignoresPrompts,
                                          sandbox::Sandbox& sandbox);

}  // namespace grader
