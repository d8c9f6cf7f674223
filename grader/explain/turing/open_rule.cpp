#include "grader/explain/turing/open_rule.hpp"

#include <algorithm>

namespace grader::explain_turing {

std::optional<RuleChange> Completion::resume(TapeTrials& trials, Work until) {
  auto& table = trials.table();
  isOpen_.assign(table.machine().table.size(), false);
  // The simulator stops at a cell with no rule, and there the open rule is asked.
  for (const auto cell : rule_->cells()) {
    isOpen_[cell] = true;
    table.set(cell, {});
  }
  trials.spend(isOpen_.size() / 64 + 4 * table.changedCells().size());
  bool isComplete = false;
  while (!isComplete && !isOver_ && trials.work() < until) {
    isComplete = advance(trials);
  }
  table.restore();
  isOpen_ = std::vector<bool>();
  if (!isComplete) {
    return std::nullopt;
  }
  isOver_ = true;
  for (auto& change : rule_->changes(choices_)) {
    if (trials.holds(change)) {
      return std::move(change);
    }
  }
  return std::nullopt;
}

Completion::Outcome Completion::run(TapeTrials& trials, std::size_t number, TapeTrials::Wait wait,
                                    bool mayChoose) {
  choices_.begin(number, mayChoose);
  const bool passed = trials.passes(number, wait, [this, &trials](std::size_t cell) {
    const auto transition = isOpen_[cell] ? rule_->transitionAt(cell, choices_) : Transition();
    if (!transition.defined || choices_.isUndecided()) {
      return false;
    }
    trials.table().reset(filled_.emplace_back(cell), transition);
    return true;
  });
  for (const auto cell : filled_) {
    trials.table().reset(cell, {});
  }
  filled_.clear();
  if (choices_.isUndecided()) {
    return Outcome::Undecided;
  }
  return passed ? Outcome::Passed : Outcome::Failed;
}

bool Completion::advance(TapeTrials& trials) {
  using Wait = TapeTrials::Wait;
  const auto first = leading_.value_or(trials.target());
  if (run(trials, first, first == trials.target() ? Wait::Short : Wait::Long, true) !=
      Outcome::Passed) {
    goBack();
    return false;
  }
  // What is already chosen meets every case that it can before more is built on it.
  std::optional<std::size_t> shortestUndecided;
  const auto refutes = [&](std::size_t number, Wait wait) {
    const auto outcome = run(trials, number, wait, false);
    if (outcome == Outcome::Undecided) {
      shortestUndecided = std::min(number, shortestUndecided.value_or(number));
    } else if (outcome == Outcome::Failed) {
      goBack();
      trials.putFirst(number);
    }
    return outcome == Outcome::Failed;
  };
  const auto isRefutedBy = [&](std::size_t number) { return refutes(number, Wait::Long); };
  if ((first != trials.target() && isRefutedBy(trials.target())) ||
      std::ranges::any_of(trials.refuters(), isRefutedBy)) {
    return false;
  }
  for (std::size_t number = 0; !shortestUndecided && number < trials.casesAsked(); ++number) {
    if (refutes(number, Wait::Whole)) {
      return false;
    }
  }
  leading_ = shortestUndecided;
  return !shortestUndecided;
}

void Completion::goBack() {
  leading_ = choices_.goBack();
  isOver_ = !leading_;
}

}  // namespace grader::explain_turing
