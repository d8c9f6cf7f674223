#pragma once

#include <optional>
#include <string>

#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

enum class Feedback { ScoreOnly, Full };

/// Evidence from earlier runs. Threads may share one.
class EvidenceMemory {
 public:
  virtual ~EvidenceMemory() = default;

  /// Stands for all that decides what the solution does with the suite.
  virtual std::string keyOf(const CheckedSuite& suite, const Solution& solution) = 0;
  virtual std::optional<Evidence> recall(const std::string& key) = 0;
  virtual void remember(const std::string& key, const Evidence& evidence) = 0;
};

/// Runs one solution at a time. Threads may share one.
struct Tester {
  RunnerFactory runners;
  bool everyCaseCounts = false;  ///< If not, one failure loses a group, and the rest may be left.
  EvidenceMemory* memory = nullptr;

  /// Never throws: a fault of ours leaves the evidence unsettled, with the error.
  Evidence test(const CheckedSuite& suite, const Solution& solution, Feedback feedback) const;
};

}  // namespace grader
