#pragma once

#include <optional>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/model/explanation.hpp"

namespace grader {

/// What says where the fault may be, and of what kind.
struct Clues {
  std::vector<LineSet> runByFailing;  ///< For each case whose lines are known.
  std::vector<LineSet> runByPassing;
  std::optional<Suspect> suspect;
  const Failure* failure = nullptr;
};

/// The likeliest first, and each text once.
void rank(std::vector<Candidate>& candidates, const Clues& clues);

}  // namespace grader
