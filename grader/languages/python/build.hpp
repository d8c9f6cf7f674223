#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/languages/python/placing.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader {

std::vector<std::string> pythonCheckCommand();

/// What check.py finds out.
struct PythonImports {
  std::string layout;
  std::set<std::string> used;
  std::set<std::string> strays;
};

/// Starts from the first source. Throws CompileError.
PythonImports checkPythonImports(const Problem& problem, const std::vector<SourceFile>& sources,
                                 Language recipe, Toolchain& toolchain);

/// A program, or a solution beside the harness that `recipe` starts.
Executable buildPython(const Problem& problem, const PlacedSolution& placed, const Language& recipe,
                       Toolchain& toolchain);

}  // namespace grader
