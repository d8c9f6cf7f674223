#pragma once

#include <string>
#include <vector>

#include "grader/languages/toolchain.hpp"

namespace grader {

/// Has the resident compiler do one of the jobs in tools/Compile.java. The product is the first
/// file. `parts` are made by `inJavaRole`.
Executable doJavaJob(const std::string& job, std::vector<SourceFile> parts, const Problem& problem,
                     const Solution& solution, Toolchain& toolchain);

/// The product of a job that needs no solution.
std::string askJavaCompiler(const std::string& job, std::vector<SourceFile> parts,
                            Toolchain& toolchain);

/// The solution behind tools/Trials.java. `job` is `snippets` or `tests`.
Executable buildJavaTrials(const std::string& job, std::vector<SourceFile> parts,
                           const Problem& problem, const Solution& solution, Toolchain& toolchain);

}  // namespace grader
