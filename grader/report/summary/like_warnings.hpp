#pragma once

#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/report/wording/wording.hpp"

namespace grader {

/// Many warnings of one kind in one file become the first, with a line for each other in its log.
std::vector<Diagnostic> withLikeWarningsJoined(const std::vector<Diagnostic>& warnings,
                                               const Wording& say);

}  // namespace grader
