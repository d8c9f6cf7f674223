#pragma once

#include "grader/explain/examiner.hpp"

namespace grader::native {

/// Runs the case again with the tracer, and weighs what that shows against how it had failed.
Watched watchFailure(const Subject& subject, const Failure& failure);

}  // namespace grader::native
