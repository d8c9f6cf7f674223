#pragma once

#include "grader/languages/toolchain.hpp"

namespace grader {

/// A program that makes the calls on its stdin to the solution's functions; see wire.hpp.
Executable buildWithHarness(const Problem& problem, const Solution& solution, Toolchain& toolchain);

}  // namespace grader
