#pragma once

#include <optional>
#include <string>

#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"
#include "grader/run/counterexample.hpp"

namespace grader {

class JobLimit;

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

/// Says where a failed solution goes wrong. Threads may share one.
class Explainer {
 public:
  virtual ~Explainer() = default;

  virtual Depth depth() const = 0;
  /// Adds to `evidence`, and changes nothing that a score rests on. `failure` is its
  /// counterexample, or null if the solution does not compile.
  virtual void explain(const CheckedSuite& suite, const Solution& solution, const Failure* failure,
                       Evidence& evidence) const = 0;
};

/// Runs one solution at a time. Threads may share one.
struct Tester {
  RunnerFactory runners;
  bool everyCaseCounts = false;  ///< If not, one failure loses a group, and the rest may be left.
  EvidenceMemory* memory = nullptr;
  const Explainer* explainer = nullptr;
  JobLimit* jobLimit = nullptr;  ///< Where several testers share the processors.
  /// For feedback that is no grade: a crash of great cost ends its group and a time-out the suite,
  /// and neither is shrunk. `memory` serves one value.
  bool isHurried = false;

  /// Never throws: a fault of ours leaves the evidence unsettled, with the error.
  Evidence test(const CheckedSuite& suite, const Solution& solution, Feedback feedback) const;
};

}  // namespace grader
