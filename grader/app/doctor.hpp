#pragma once

#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/run/course.hpp"

namespace grader {

struct Checkup {
  struct Item {
    std::string subject;
    bool works = false;
    std::string detail;  ///< What is wrong, and how to mend it.
    bool isOptional = false;
  };

  std::vector<Item> items;
  bool gradesEverything = true;
};

/// Tries each sandbox, and a small program in each language.
Checkup checkUp(const CourseSettings& settings, const Wording& say);

}  // namespace grader
