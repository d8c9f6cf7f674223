#pragma once

#include "grader/exchange/icpc/draft.hpp"
#include "grader/run/course.hpp"

namespace grader::icpc {

/// Runs the draft's programs, settles its time limit, and completes its `files` with the programs
/// that behave here as the package says. The others are named in its `notes`. `settings.folder`
/// lends its `languages.yaml`. Throws if the problem cannot be trusted to grade.
void tryOut(Draft& draft, const std::string& id, CourseSettings settings);

}  // namespace grader::icpc
