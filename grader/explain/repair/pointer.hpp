#pragma once

#include <cstddef>
#include <optional>

#include "grader/explain/draft.hpp"

namespace grader {

/// A repair that is proved, and what says whether it is where the mistake is.
struct Repaired {
  Draft draft;
  double likelihood = 1;   ///< Of the least likely of its edits.
  double shareOfLine = 1;  ///< Of all the edits that would have done as its last, by weight.
  bool isInSteps = false;  ///< Its edits were found one after another.
  std::size_t casesMended = 0;
  bool holdsOnOtherInputs = false;
};

/// What a student is told of a repair: its line and the kind of change, but not the change. The
/// `quick` suspect stands if the repair bears it out, since it says more, and if the repair is of a
/// rare sort or may fit the cases only by chance.
std::optional<Suspect> suspectOf(const Repaired& repaired, const std::optional<Suspect>& quick);

}  // namespace grader
