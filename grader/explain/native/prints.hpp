#pragma once

#include "grader/explain/examiner.hpp"
#include "grader/explain/native/traced_run.hpp"

namespace grader::native {

/// What the run printed, and which statement printed each part. It has no fault yet.
Watched printsOf(const Subject& subject, const TracedRun& run);

}  // namespace grader::native
