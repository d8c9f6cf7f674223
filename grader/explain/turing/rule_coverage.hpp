#pragma once

#include <cstddef>
#include <vector>

#include "grader/explain/turing/tape_trials.hpp"

namespace grader::explain_turing {

/// Which of the sampled cases use each part of the machine as it was written. To halt at a cell
/// is to use it.
class RuleCoverage {
 public:
  struct Uses {
    std::size_t failing = 0;
    std::size_t passing = 0;
  };

  explicit RuleCoverage(TapeTrials& trials);

  const Uses& ofCell(std::size_t cell) const { return cells_[cell]; }
  const Uses& ofRule(std::size_t index) const { return rules_[index]; }
  bool isInEveryFailure(std::size_t index) const { return rules_[index].failing == all_.failing; }
  /// Of a run that does not halt, only the start is known.
  bool mayBeInEveryFailure(std::size_t index) const {
    return rules_[index].failing + failuresCutShort_ >= all_.failing;
  }
  /// From 0 to 1: high for what failing cases use and passing ones do not.
  double suspicion(const Uses& uses) const;
  /// Whether the cases that use it fail clearly more often than the others, or none uses it.
  bool isDoubtful(std::size_t cell) const;

  /// The cells that a case of `TapeTrials::failing` uses: at least one, and first any it halts at.
  const std::vector<std::size_t>& cellsUsedBy(std::size_t number) const;
  /// The rules, the most suspicious first.
  std::vector<std::size_t> rulesInOrder() const;

 private:
  const TapeTrials& trials_;
  Uses all_;
  std::size_t failuresCutShort_ = 0;
  std::vector<Uses> cells_;
  std::vector<Uses> rules_;
  std::vector<std::vector<std::size_t>> cellsOfFailures_;
};

}  // namespace grader::explain_turing
