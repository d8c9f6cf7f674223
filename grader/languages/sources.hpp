#pragma once

#include <string>
#include <vector>

#include "grader/model/problem.hpp"
#include "grader/model/solution.hpp"

namespace grader {

/// The files in UTF-8, however they were saved.
std::vector<SourceFile> decodedSources(std::vector<SourceFile> files, const Language& language);

/// The sources and headers in `provided/` that are in this language, in UTF-8.
std::vector<SourceFile> providedSources(const Problem& problem, const Language& language);

/// What `build` adds to this language's compiler command.
std::vector<std::string> buildFlagsOf(const Problem& problem, const Language& language);

/// The names of the files to hand to the compiler: not headers.
std::vector<std::string> compilationUnits(const std::vector<SourceFile>& files,
                                          const Language& language);

/// The name in a form that no tool takes for an option.
inline std::string asArgument(const std::string& name) {
  return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

}  // namespace grader
