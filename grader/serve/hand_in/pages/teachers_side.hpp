#pragma once

#include "grader/serve/hand_in/pages/page.hpp"

namespace grader::serve::hand_in {

/// Answers all that is asked under `hand-ins/` of the teacher's link:
///
///     (nothing)               who handed in and when; a POST with `action` decides something
///     ?student=ID             one student's links and versions
///     ?version=N[&file=I]     a version, or one of its files
///     links.csv               everyone's private link
Response answerTeacher(const Page& page);

}  // namespace grader::serve::hand_in
