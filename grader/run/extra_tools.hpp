#pragma once

#include <string>
#include <vector>

#include "grader/run/course.hpp"

namespace grader {

/// What only some problems need of a machine: a test framework, or a checker of memory or rules.
struct ExtraTool {
  std::string name;
  std::string packages;  ///< Debian's.
  bool isInstalled = false;
  bool mayBeNeeded = false;  ///< By one of the course's problems.
  bool isNeeded = false;     ///< By one of them, whatever its tests and solutions hold.
};

/// It needs a sandbox that works.
std::vector<ExtraTool> extraToolsOf(Course& course);

}  // namespace grader
