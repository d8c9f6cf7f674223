#pragma once

#include <optional>

#include "grader/explain/repair/pointer.hpp"
#include "grader/explain/repair/version.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

struct SearchResult {
  std::optional<Repaired> repaired;
  bool isBeyondRepair = false;  ///< Many edits were tried, and none did.
};

/// Looks for one or two small edits after which the solution is right. `evidence` is its own, with
/// the quick suspect if there is one. The work is counted, so any machine finds the same.
SearchResult findRepair(const Subject& subject, const Evidence& evidence, const Symptom& symptom,
                        const Watched& watched, const Proposers& proposers);

}  // namespace grader
