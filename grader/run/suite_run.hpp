#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grader/run/case_runner.hpp"
#include "grader/run/hardest_cases.hpp"

namespace grader {

struct SuiteFailure {
  const Case* test;
  const Group* group;
  Judgement judgement;
};

/// What came of putting a whole suite to a solution.
struct SuiteRun {
  std::vector<GroupCount> groups;
  std::vector<SuiteFailure> firstFailures;  ///< A few, in the suite's order.
  std::optional<SuiteFailure> shortestFailure;
  std::string failedCases;
  std::string fingerprint;
  std::uint64_t mostSteps = 0;
};

/// Runs every case, unless the solution keeps hanging or crashing at great cost: then it leaves out
/// the rest of the groups that are lost. See "Cases that are not run" in docs/grading.md.
/// In a hurry it wastes no time on those, and stops altogether at a time-out.
SuiteRun runSuite(CaseRunner& caseRunner, bool everyCaseCounts, bool isHurried);

}  // namespace grader
