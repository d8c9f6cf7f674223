#pragma once

#include <optional>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/result.hpp"

// What the teacher has marked, and has yet to. All of it points into the results.
namespace grader {

struct RubricRow {
  const RubricItem* item;
  std::optional<double> given;
};

/// The items that are marked, and those that the score is waiting for.
std::vector<RubricRow> rubricOf(const Grade& grade, const ProblemSummary& problem);

/// The source that has the comment's line. Null if none does, or if the work has changed since.
const SourceText* sourceOf(const Comment& comment, const Grade& grade);

/// For each mark that was made on other work, and each comment on a line that is not there.
std::vector<Diagnostic> markWarnings(const Results& results);

bool hasFullMarks(const Grade& grade, const ProblemSummary& problem);

/// Work that earned nothing, and that the teacher has not looked at.
bool isUnmarkedZero(const Grade& grade);

}  // namespace grader
