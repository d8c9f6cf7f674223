#pragma once

#include <string_view>
#include <vector>

#include "grader/report/pages/view.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/problem_digest.hpp"
#include "grader/report/wording/wording.hpp"

// The values for the parts that pages share.
namespace grader {

/// For diagnostic.html.
View diagnosticView(const Diagnostic& diagnostic, const Wording& say);

/// For failure.html.
View failureView(const FailedCase& failure, const ProblemSummary& problem, const Wording& say);

/// For warnings.html; of at least one. They are folded unless they are few and `mayUnfold`.
View warningsView(const std::vector<Diagnostic>& warnings, bool mayUnfold, const Wording& say);

/// For repair.html.
View repairView(const std::vector<RepairedLine>& repair);

/// For histogram.html; of at least one score.
View histogramView(const std::vector<double>& scores, double full, const Wording& say);

/// A student's `name`, and the `page` to link to from a page whose way to the top is `root`.
View studentLink(const StudentResult& student, std::string_view root);

/// For names.html: links to each student's work on a problem.
void addNames(View& view, const Students& students, const ProblemSummary& problem,
              std::string_view root, const Wording& say);

/// For anonymous.html: what to blot out of what programs printed.
void addAllNames(View& view, const Results& results);

/// Where a problem is on a student's page.
std::string anchorOf(const ProblemSummary& problem);

/// The style of a score: `good`, `partial`, `bad`, `absent` or `pending`.
std::string_view styleOf(const Grade& grade, const ProblemSummary& problem);

/// A whole percentage that is 0 only for none and 100 only for all.
std::size_t percentOf(std::size_t part, std::size_t whole);

}  // namespace grader
