#pragma once

#include <string>
#include <vector>

#include "grader/app/publish.hpp"

namespace grader {

/// Whether the members of one group can be sent different grades.
enum class GroupGrades { OneForAll, EachTheirOwn };

struct ResultsToSend {
  Results results;
  std::vector<Diagnostic> warnings;
};

/// The results in a folder as a platform should have them. In a term, that is after lateness, and
/// with no score for whoever has no mark. With `EachTheirOwn`, a group whose members differ is
/// there once for each.
ResultsToSend resultsToSend(const std::string& folder, const PresentationChanges& changes,
                            GroupGrades groups = GroupGrades::OneForAll);

}  // namespace grader
