#pragma once

#include "grader/run/suite_run.hpp"

namespace grader {

/// A case and what a solution did with it, both whole.
struct Failure {
  Case test;
  Judgement judgement;
  bool visible = false;
};

struct Counterexample {
  FailedCase shown;
  Failure whole;
  bool repeatable = true;  ///< False if the solution passed when the case was run again.
  bool searched = true;    ///< False if a fault of ours cut the search short.
};

/// The shortest failing input that a bounded search finds, starting from a failure in the suite.
/// The bounds are nominal costs, not measured ones, so the result does not depend on the machine.
Counterexample findCounterexample(CaseRunner& caseRunner, const SuiteFailure& start);

/// The suite's failure as it is. Nothing is run.
Counterexample unshrunk(CaseRunner& caseRunner, const SuiteFailure& failure);

}  // namespace grader
