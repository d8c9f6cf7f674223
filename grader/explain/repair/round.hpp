#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grader/explain/repair/leads.hpp"
#include "grader/explain/repair/pointer.hpp"

namespace grader {

constexpr std::size_t mostEditsInRepair = 2;

/// Tries edits on one version, each alone.
class SearchRound {
 public:
  SearchRound(SearchState& state, FailingVersion& start)
      : state_(state), start_(start), leads_(state, start) {}

  /// The first of `edits` that is proved. It stops at the end of `budget`, or of `whileLeads` if
  /// there is a good lead to follow instead. `whileLeads` is `budget` or a part of it.
  std::optional<Repaired> firstRepair(std::span<const Ranked> edits, const Budget& budget,
                                      Budget& whileLeads);

  /// Of all the edits so far.
  const std::vector<Lead>& leads() const { return leads_.best(); }

 private:
  bool hasGoodLead() const;
  bool isSmallEnough(const Candidate& candidate) const;
  bool mayGoOnAfter(const Candidate& candidate) const;
  bool repairs(const Ranked& edit, Budget& budget);
  std::optional<Refutation> refute(Tryout& tryout);
  /// The share of the weight of the edits that pass which lies on the line of the first.
  double shareOfLine(std::span<const Ranked> edits, Budget& budget);

  SearchState& state_;
  FailingVersion& start_;
  Leads leads_;
};

}  // namespace grader
