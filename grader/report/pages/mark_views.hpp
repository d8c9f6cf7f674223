#pragma once

#include <cstddef>
#include <string>

#include "grader/model/result.hpp"
#include "grader/report/pages/view.hpp"

// The teacher's mark on a student's page.
namespace grader {

/// Adds the `marking` for mark.html, if there is a mark or the score waits for one.
void addMarking(View& view, const Grade& grade, const ProblemSummary& problem, const Wording& say);

/// Adds the `comments` on one line of a source, which those of `addMarking` link to.
void addLineComments(View& line, const Grade& grade, const ProblemSummary& problem,
                     const SourceText& source, std::size_t number);

}  // namespace grader
