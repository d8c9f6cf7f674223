#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/exchange/export.hpp"
#include "grader/model/result.hpp"

namespace grader {

struct AutograderOptions {
  Scoring scoring = Scoring::Groups;
  sandbox::Isolation isolation = sandbox::Isolation::Automatic;
  std::vector<std::string> packages;  ///< For apt, besides those of the built-in languages.
  ReportLanguage language = ReportLanguage::English;
};

/// The files of a Gradescope autograder: its two scripts, the problems, and this very executable
/// with its libraries and loader, so that it runs whatever libraries the container has.
Export gradescopeAutograder(Course& course, const AutograderOptions& options);

/// Gradescope's `results.json` for one student. What they may see at once says nothing of hidden
/// groups. If anything is not graded it has no score at all, since Gradescope would add up the
/// rest.
std::string gradescopeResults(const Results& results, const StudentResult& student);

/// The total, less any rubric that nobody has begun to mark: that is left to Gradescope's own
/// manual grading.
std::optional<double> autograderScore(const StudentResult& student);

}  // namespace grader
