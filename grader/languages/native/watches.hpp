#pragma once

#include <string>
#include <vector>

#include "grader/model/problem.hpp"

namespace grader::native {

/// A build that is only run to look for faults in its use of memory. Neither tool finds them all:
/// valgrind sees no end of a local or global array, and LeakSanitizer cannot work in a box.
enum class Watch { None, Sanitizer, Valgrind };

inline std::vector<Watch> watchesFor(const MemoryChecks& checks) {
  std::vector<Watch> watches;
  if (checks.bounds) {
    watches.push_back(Watch::Sanitizer);
  }
  if (checks.leaks || checks.uninitialised) {
    watches.push_back(Watch::Valgrind);
  }
  return watches;
}

/// Its name among an executable's files.
inline std::string watchedProgram(Watch watch) {
  return watch == Watch::Sanitizer ? ".program-sanitizer" : ".program-valgrind";
}

}  // namespace grader::native
