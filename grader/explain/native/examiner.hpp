#pragma once

#include "grader/explain/examiner.hpp"

namespace grader {

/// For C and C++.
const Examiner& nativeExaminer();

}  // namespace grader
