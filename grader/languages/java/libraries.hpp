#pragma once

#include <string>
#include <vector>

#include "grader/languages/toolchain.hpp"

namespace grader {

/// The paths of those of Debian's JUnit 4, JUnit 5 and Hamcrest jars that this machine has.
const std::vector<std::string>& junitJars();

/// A problem's provided jars, as boxes see them.
struct JavaLibraries {
  sandbox::SharedFolders shared;
  std::vector<std::string> paths;
};

const JavaLibraries& providedJars(const Problem& problem, Toolchain& toolchain);

}  // namespace grader
