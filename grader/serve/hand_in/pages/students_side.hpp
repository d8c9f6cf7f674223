#pragma once

#include "grader/serve/hand_in/pages/page.hpp"

namespace grader::serve::hand_in {

/// Answers all that is asked under the students' link:
///
///     (nothing), SECRET            the form, or the sender's work; a POST hands in
///     ?problem=ID                  a statement and its form
///     SECRET?version=N[&file=I]    an earlier version, or one of its files
///     SECRET?progress              `waiting` or `done`, for a page that waits for feedback
///     ranking                      in a contest
Response answerStudent(const Page& page);

}  // namespace grader::serve::hand_in
