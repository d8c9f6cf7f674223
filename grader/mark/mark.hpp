#pragma once

#include <optional>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// Fills in the scores of a grade whose cases are counted. Rounding never gives full marks.
void addScores(Grade& grade, const CheckedSuite& suite, Scoring scoring);

/// None if any problem is not graded: a partial total would be taken for the grade.
std::optional<double> totalScore(const StudentResult& student);

}  // namespace grader
