#pragma once

#include <string>

#include "grader/model/result.hpp"
#include "grader/report/console.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/wording/wording.hpp"

namespace grader {

Tone toneOf(const Grade& grade, const ProblemSummary& problem);

/// Students by problems, with a legend and the teacher's adjustments. In a contest, a ranking.
std::string scoreTable(const Results& results, const Palette& palette);

/// The problems' pages in short: for each, its commonest mistakes and its best solutions.
std::string problemsOverview(const Results& results, const Palette& palette);

/// What the teacher has to look at; empty if there is nothing.
std::string attentionList(const Results& results);

/// What `grader check` tells a student.
std::string feedback(const ProblemSummary& problem, const Grade& grade,
                     const Presentation& presentation, const Palette& palette);

// Its parts, which exports use too. Each is whole lines, or empty.

/// The lead with its source line, the repair, and why nothing was run.
std::string leadText(const Findings& findings, const Palette& palette, const Wording& say);

/// The input and both answers.
std::string failureText(const FailedCase& failure, const ProblemSummary& problem,
                        const Palette& palette, const Wording& say);

/// What follows those, each part after an empty line: the diff, `notes` and the code to paste.
std::string detailsText(const FailedCase& failure, const std::vector<Diagnostic>& notes,
                        const Palette& palette, const Wording& say);

}  // namespace grader
