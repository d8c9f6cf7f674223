#pragma once

#include <string>
#include <vector>

#include "grader/run/course.hpp"

namespace grader {

struct Finding {
  enum class Level { Fine, Advice, Failure, NotChecked };

  Level level;
  std::string text;  ///< Printable, perhaps of several lines.
};

/// Is the suite sound, and is it strong? Throws InputError if its files are malformed.
std::vector<Finding> verifyProblem(Course& course, const Problem& problem);

}  // namespace grader
