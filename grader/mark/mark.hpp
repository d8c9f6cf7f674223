#pragma once

#include "grader/model/result.hpp"
#include "grader/model/submission.hpp"

// From evidence and the teacher's word to grades. Nothing here reads, writes or runs anything.
namespace grader {

/// Gives a class its verdicts, scores, totals and shared mistakes. `grade`, `merge` and `report`
/// all end here. `manual` takes the place of any scores that were set by hand before. An automatic
/// score that is already there stands, so a later release never changes a stored one.
void mark(Results& results, const ManualScores& manual);

/// What the evidence alone earns. Rounding never gives full marks.
Grade gradeOf(Evidence evidence, const ProblemSummary& problem, Scoring scoring);

/// `accepted` needs every case to have been seen to pass.
Verdict verdictOf(const Evidence& evidence);

ManualScores manualScoresIn(const Results& results);

}  // namespace grader
