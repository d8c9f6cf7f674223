#pragma once

#include "grader/languages/toolchain.hpp"

namespace grader {

/// The first breach of each rule that is broken, for a solution that compiles. `solution.spare`
/// holds only files that it uses. Throws if its code cannot be read.
std::vector<BrokenRule> findBreaches(const Problem& problem, const Solution& solution,
                                     Toolchain& toolchain);

}  // namespace grader
