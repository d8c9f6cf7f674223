#pragma once

#include "grader/explain/native/warnings.hpp"

namespace grader::native {

/// For a warning that a format does not fit its value. Its `why` is empty if that did no harm.
WarnedSlip formatSlip(const Remark& warning, const TracedRun& run);

}  // namespace grader::native
