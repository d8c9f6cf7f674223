#pragma once

#include <string>
#include <vector>

#include "grader/exchange/export.hpp"

namespace grader {

struct AutograderOptions {
  Scoring scoring = Scoring::Groups;
  sandbox::Isolation isolation = sandbox::Isolation::Automatic;
  std::vector<std::string> packages;  ///< For apt, besides those of the built-in languages.
};

/// The files of a Gradescope autograder: its two scripts, the problems, and this very executable
/// with its libraries and loader, so that it runs whatever libraries the container has.
Export gradescopeAutograder(Course& course, const AutograderOptions& options);

}  // namespace grader
