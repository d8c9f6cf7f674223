#include "grader/explain/turing/open_rule.hpp"

#include <algorithm>
#include <numeric>

namespace grader::explain_turing {
namespace {

constexpr std::size_t failuresRemembered = 4;

}  // namespace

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

Completion::Outcome Completion::run(TapeTrials& trials, std::size_t number, Wait wait,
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
  const auto first = leading_.value_or(trials.target());
  if (run(trials, first, first == trials.target() ? Wait::Short : Wait::Long, true) !=
      Outcome::Passed) {
    goBack(first);
    return false;
  }
  // A case that has just refuted other choices is the quickest way to refute these.
  leading_.reset();
  if (!survives(trials, lastFailed_, Wait::Long) || leading_) {
    return false;
  }
  // What is already chosen meets every case that it can before more is built on it.
  if (!survives(trials, {trials.target()}, Wait::Short) ||
      !survives(trials, trials.refuters(), Wait::Long) || leading_) {
    return false;
  }
  std::vector<std::size_t> all(trials.casesAsked());
  std::iota(all.begin(), all.end(), std::size_t{0});
  return survives(trials, all, Wait::Whole) && !leading_;
}

bool Completion::survives(TapeTrials& trials, const std::vector<std::size_t>& cases, Wait wait) {
  for (const auto number : cases) {
    const auto outcome = run(trials, number, wait, false);
    if (outcome == Outcome::Failed) {
      goBack(number);
      trials.putFirst(number);
      return false;
    }
    if (outcome == Outcome::Undecided) {
      leading_ = std::min(number, leading_.value_or(number));
      if (wait == Wait::Whole) {
        break;
      }
    }
  }
  return true;
}

void Completion::goBack(std::size_t failed) {
  std::erase(lastFailed_, failed);
  lastFailed_.insert(lastFailed_.begin(), failed);
  lastFailed_.resize(std::min(lastFailed_.size(), failuresRemembered));
  leading_ = choices_.goBack();
  isOver_ = !leading_;
}

}  // namespace grader::explain_turing
