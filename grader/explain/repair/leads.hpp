#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "grader/explain/repair/version.hpp"

namespace grader {

/// An edit that helps, but is not enough.
struct Lead {
  Candidate candidate;
  std::unique_ptr<FailingVersion> version;
  double promise = 0;
};

/// The few edits to one version that got furthest, at most two on a line.
class Leads {
 public:
  Leads(const SearchState& state, const FailingVersion& start) : state_(state), start_(start) {}

  /// May run more cases, to see what else the edit mends and breaks.
  void consider(const Ranked& edit, const Refutation& refutation, Tryout& tryout);
  void consider(const Ranked& edit, const Diagnostic& compileError, const Editor& editor);

  /// The most promising first.
  const std::vector<Lead>& best() const { return best_; }

 private:
  bool rewordsSuspect(const Candidate& candidate) const;
  bool wouldKeep(const Candidate& candidate, double promise) const;
  void keep(const Candidate& candidate, Symptom symptom, std::vector<bool> passed, double promise);

  const SearchState& state_;
  const FailingVersion& start_;
  std::vector<Lead> best_;
};

}  // namespace grader
