#pragma once

#include "grader/explain/examiner.hpp"

namespace grader::native {

/// Runs the failing case again in a traced build. For any failure but a wrong answer.
Watched watchCrashOrHang(const Subject& subject, const Failure& failure);

}  // namespace grader::native
