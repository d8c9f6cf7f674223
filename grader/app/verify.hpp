#pragma once

#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/run/course.hpp"

namespace grader {

struct Finding {
  enum class Level { Fine, Advice, Failure, NotChecked };

  Level level;
  std::string text;  ///< Printable, perhaps of several lines.
};

struct Verification {
  std::string problem;
  std::vector<Finding> findings;
};

/// Is each suite sound, and is it strong? Throws InputError if a problem's files are malformed.
std::vector<Verification> verifyProblems(const CourseSettings& settings, const Wording& say);

}  // namespace grader
