#pragma once

#include <optional>

#include "grader/explain/draft.hpp"

namespace grader {

/// What a student is told of a repair: its line and the kind of change, but not the change. The
/// `quick` suspect stands if the repair bears it out, since it says more.
Suspect suspectOf(const Draft& repaired, const std::optional<Suspect>& quick);

}  // namespace grader
