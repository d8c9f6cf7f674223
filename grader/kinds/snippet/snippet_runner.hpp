#pragma once

#include <memory>

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// What a snippet that ends well has for its `thrown`.
constexpr const char* nothingThrown = "nothing";

/// Its inputs are snippets, and it builds the solution when it is given them. So it is `run` that
/// throws CompileError.
std::unique_ptr<Runner> makeSnippetRunner(const Problem& problem, const Solution& solution,
                                          Toolchain& toolchain);

}  // namespace grader
