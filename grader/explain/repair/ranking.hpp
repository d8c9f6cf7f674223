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
  const Failure* failure = nullptr;  ///< Its lines are the first of `runByFailing`.
  std::vector<Edit> earlierEdits;    ///< A mistake is often made twice.
};

/// A candidate, and its likelihood in the light of the clues.
struct Ranked {
  Candidate candidate;
  double weight = 0;
};

/// The likeliest first, and each text once.
std::vector<Ranked> ranked(std::vector<Candidate> candidates, const Subject& subject,
                           const Clues& clues);

}  // namespace grader
