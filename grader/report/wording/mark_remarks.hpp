#pragma once

#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/report/wording/wording.hpp"

// How reports tell of a teacher's mark. A remark that does not apply is empty.
namespace grader {

/// "6 of 10 points", or what there is so far while the rubric is unmarked.
std::string pointsRemark(const Grade& grade, const ProblemSummary& problem, const Wording& say);

/// For a table: `6`, `6*` if the teacher set or changed it, or `6+?` while the rubric is unmarked.
std::string scoreInBrief(const Grade& grade, const Wording& say);

/// What the teacher did to the score, and why.
std::string adjustmentRemark(const Grade& grade, const ProblemSummary& problem, const Wording& say);

std::string otherWorkRemark(const Grade& grade, const Wording& say);

/// All that the mark says, but for `adjustmentRemark`: a line for each item and each comment.
std::vector<std::string> markDetails(const Grade& grade, const ProblemSummary& problem,
                                     const Wording& say);

/// `adjustmentRemark`, and then `markDetails`.
std::vector<std::string> markRemarks(const Grade& grade, const ProblemSummary& problem,
                                     const Wording& say);

/// The `markRemarks` of each problem, after its id.
std::string marksRemark(const Results& results, const StudentResult& student, const Wording& say);

}  // namespace grader
