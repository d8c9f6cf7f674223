#pragma once

#include <vector>

#include "grader/explain/native/edits/survey.hpp"

namespace grader::native_edits {

/// What GCC itself suggests for a solution that does not compile. It takes one build.
std::vector<Change> fixItsOf(const Subject& subject);

}  // namespace grader::native_edits
