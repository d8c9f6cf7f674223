#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/repair/budget.hpp"
#include "grader/run/case_runner.hpp"

namespace grader {

/// A case of the suite, or one that lives as long, and how it was failed.
struct Refutation {
  const Case* test = nullptr;
  Judgement judgement;
};

/// Puts cases to one changed solution, and pays for them.
class Tryout {
 public:
  Tryout(const Subject& subject, Rehearsal rehearsal, Budget& budget)
      : rehearsal_(std::move(rehearsal)),
        cases_(subject.suite, *rehearsal_.runner, subject.solution.options),
        budget_(budget),
        hasChecker_(subject.problem().checker.has_value()) {
    budget.spend(rehearsal_.costOfMaking);
  }

  std::optional<Refutation> firstFailure(std::span<const Case* const> cases);
  /// Whether it passes each. Those after a failure that costs much count as failed.
  std::vector<bool> passes(std::span<const Case* const> cases);
  std::size_t affordable(std::chrono::microseconds cost) const;
  const Runner& runner() const { return *rehearsal_.runner; }

 private:
  void run(std::span<const Case* const> cases, const CaseRunner::Listener& listener);
  std::chrono::microseconds costOfCase() const;

  Rehearsal rehearsal_;
  CaseRunner cases_;
  Budget& budget_;
  bool hasChecker_;
};

/// `changed` as the grader builds it, with the runner's own costs. Throws CompileError.
Rehearsal builtAsUsual(const Subject& subject, const Solution& changed);

/// From 0 for a crash to 1 for a pass, by how much of the answer is right.
double closeness(const Case& test, const Judgement& judgement);

}  // namespace grader
