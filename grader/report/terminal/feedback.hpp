#pragma once

#include <string>

#include "grader/model/result.hpp"
#include "grader/report/console.hpp"
#include "grader/report/wording/wording.hpp"

namespace grader {

/// What `grader check` tells a student.
std::string feedback(const ProblemSummary& problem, const Grade& grade, const Palette& palette,
                     const Wording& say);

/// The input, both answers and the explanation.
std::string failureText(const FailedCase& failure, const ProblemSummary& problem,
                        const Palette& palette, const Wording& say);

}  // namespace grader
