#pragma once

#include "grader/collect/forms/responses.hpp"
#include "grader/collect/matching/known_problems.hpp"

namespace grader {

/// Makes files of a student's latest answer to each problem, and notes when each was sent.
void addLatestAnswers(const FormSheet& sheet, const Respondent& respondent,
                      const KnownProblems& known, HandIn& handIn);

}  // namespace grader
