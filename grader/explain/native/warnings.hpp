#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/explain/native/traced_run.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

// The compiler's warnings that tell of a mistake rather than of a style, on lines that ran.

std::vector<std::string> tellingWarningFlags();

/// Such as a format that does not fit its value, or `=` for `==`. In the order of the source.
std::vector<Suspect> slipsIn(const TracedRun& run);
std::vector<Suspect> unsetVariablesIn(const TracedRun& run);
/// Of a C function that was called, and that can end without a value.
std::optional<Suspect> missingReturnIn(const TracedRun& run);

}  // namespace grader::native
