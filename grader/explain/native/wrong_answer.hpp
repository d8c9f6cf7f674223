#pragma once

#include "grader/explain/examiner.hpp"

namespace grader::native {

/// Runs the failing case again in a traced build. Looks for a fault that the answer comes from.
Watched watchWrongAnswer(const Subject& subject, const Failure& failure);

}  // namespace grader::native
