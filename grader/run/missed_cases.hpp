#pragma once

#include <span>
#include <vector>

#include "grader/run/class_run.hpp"

namespace grader {

/// Tries each accepted solution on inputs from outside its suite, and fills in the problems'
/// `casesToAdd` and the class's warnings. No grade is touched. `results` is what `runClass` gave
/// for these suites and submissions.
void searchForMissedCases(const CheckedSuites& suites, std::span<const Submission> submissions,
                          const Tester& tester, unsigned jobs, const Progress& progress,
                          Results& results);

/// Keeps each case once, with all its students, and those that most students fail first.
void addCaseToAdd(std::vector<CaseToAdd>& cases, const CaseToAdd& found);

}  // namespace grader
