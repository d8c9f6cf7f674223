#pragma once

#include <optional>

#include "grader/model/mark.hpp"
#include "grader/model/result.hpp"

// From evidence and the teacher's word to grades. Nothing here reads, writes or runs anything.
namespace grader {

/// Gives a class its verdicts, scores, totals and shared mistakes. `grade`, `merge` and `report`
/// all end here. `marks` take the place of any that it had before. An automatic
/// score that is already there stands, so a later release never changes a stored one.
void mark(Results& results, const Marks& marks);

/// What the evidence alone earns. Rounding never gives full marks.
Grade gradeOf(Evidence evidence, const ProblemSummary& problem, Scoring scoring);

/// The score that the teacher set, or else the `earnedScore` with any change, from 0 to the points.
std::optional<double> scoreOf(const Grade& grade, const ProblemSummary& problem);

/// The automatic score plus the rubric's. None while an item is unmarked, but for work that is
/// missing: that leaves nothing to judge.
std::optional<double> earnedScore(const Grade& grade, const ProblemSummary& problem);

std::optional<double> pointsGiven(const Grade& grade, const RubricItem& item);

/// `accepted` needs every case to have been seen to pass.
Verdict verdictOf(const Evidence& evidence);

Marks marksIn(const Results& results);

/// Flags each mark that names no `work` and is as it was `before`, where the solution is not.
void noteChangedWork(const Results& before, Results& after);

}  // namespace grader
