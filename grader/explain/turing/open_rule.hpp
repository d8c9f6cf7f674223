#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "grader/explain/turing/choices.hpp"
#include "grader/explain/turing/tape_trials.hpp"

namespace grader::explain_turing {

/// A rule with too many unknown parts to list every way of writing it.
class OpenRule {
 public:
  virtual ~OpenRule() = default;

  /// Those whose transitions depend on the unknown parts.
  virtual std::vector<std::size_t> cells() const = 0;
  virtual Transition transitionAt(std::size_t cell, Choices& choices) const = 0;
  /// Ways of writing what has been chosen, which may differ where nothing has. The best is first.
  virtual std::vector<RuleChange> changes(Choices& choices) const = 0;
};

/// Works out the unknown parts of a rule from the cases, a little at a time.
class Completion {
 public:
  explicit Completion(std::unique_ptr<OpenRule> rule) : rule_(std::move(rule)) {}

  /// Goes on until the trials have done that much work in all, or nothing is left to try.
  std::optional<RuleChange> resume(TapeTrials& trials, Work until);
  bool isOver() const { return isOver_; }

 private:
  using Wait = TapeTrials::Wait;
  enum class Outcome { Passed, Failed, Undecided };

  Outcome run(TapeTrials& trials, std::size_t number, Wait wait, bool mayChoose);
  /// Whether the choices, with any more that it makes, pass every case.
  bool advance(TapeTrials& trials);
  /// Makes no choice, and lets the shortest case that needs one lead.
  bool survives(TapeTrials& trials, const std::vector<std::size_t>& cases, Wait wait);
  void goBack(std::size_t failed);

  std::unique_ptr<OpenRule> rule_;
  Choices choices_;
  std::vector<bool> isOpen_;            ///< By cell, while it runs.
  std::vector<std::size_t> filled_;     ///< By the present run.
  std::optional<std::size_t> leading_;  ///< The case that may make new choices.
  std::vector<std::size_t> lastFailed_;
  bool isOver_ = false;
};

}  // namespace grader::explain_turing
