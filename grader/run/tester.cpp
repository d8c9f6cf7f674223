#include "grader/run/tester.hpp"

#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/mark/mark.hpp"
#include "grader/run/counterexample.hpp"
#include "grader/run/suite_run.hpp"

namespace grader {
namespace {

constexpr std::size_t maxShownSource = 100'000;

void addOwnTests(Grade& grade, CaseRunner& caseRunner, Feedback feedback) {
  const auto points = caseRunner.suite().problem().ownTestsPoints;
  if (!points || (points == 0 && feedback == Feedback::ScoreOnly)) {
    return;
  }
  try {
    grade.ownTests = caseRunner.runner().tryOwnTests(caseRunner.suite().samples());

  } catch (const std::exception& error) {
    if (points > 0) {
      throw;
    }
    grade.warnings.push_back(diagnosticOf(error));
    grade.provisional = true;
  }
}

Grade sit(CaseRunner& caseRunner, Scoring scoring, Feedback feedback) {
  auto run = runSuite(caseRunner, scoring);
  Grade grade{.verdict = run.firstFailures.empty() ? Verdict::Accepted
                                                   : run.firstFailures.front().judgement.verdict,
              .failedCases = run.failedCases.toText(),
              .fingerprint = run.fingerprint};
  for (const auto& group : run.groups) {
    grade.passed += group.passed;
    grade.total += group.total;
    grade.notRun += group.notRun;
  }
  grade.groups = std::move(run.groups);
  for (const auto& [test, group, judgement] : run.firstFailures) {
    grade.failures.push_back(caseRunner.describe(*test, group, judgement));
  }

  auto observed = caseRunner.runner().observations();
  grade.warnings = std::move(observed.warnings);
  grade.rules = observed.rules;
  if (observed.rules && grade.verdict == Verdict::Accepted) {
    grade.steps = run.mostSteps;
  }

  addOwnTests(grade, caseRunner, feedback);
  addScores(grade, caseRunner.suite(), scoring);

  if (run.shortestFailure && feedback == Feedback::Full) {
    auto [failure, repeatable, searched] = findCounterexample(caseRunner, *run.shortestFailure);
    grade.counterexample = std::move(failure);
    grade.provisional = grade.provisional || !searched;
    if (!repeatable) {
      grade.warnings.push_back(
          {Message("the failing case passed when it was run again: the result "
                   "depends on chance, or on memory that was never set")});
    }
  }
  return grade;
}

/// Throws where the fault is ours.
Grade gradeAfresh(const Tester& tester, const CheckedSuite& suite, const Solution& solution,
                  Feedback feedback) {
  try {
    const auto runner = tester.runners(suite.problem(), solution);
    CaseRunner caseRunner(suite, *runner, solution.options);
    return sit(caseRunner, tester.scoring, feedback);
  } catch (const CompileError& error) {
    return {.verdict = Verdict::CompileError,
            .score = 0,
            .total = suite.caseCount(),
            .error = error.diagnostic()};
  }
}

Grade recallOrGrade(const Tester& tester, const CheckedSuite& suite, const Solution& solution,
                    Feedback feedback) {
  auto* memory = tester.memory;
  if (memory == nullptr) {
    return gradeAfresh(tester, suite, solution, feedback);
  }
  const auto mode =
      std::string(nameOf(tester.scoring)) + (feedback == Feedback::Full ? " with feedback" : "");
  const auto key = memory->keyOf(suite, solution, mode);
  if (auto known = memory->recall(key)) {
    return std::move(*known);
  }
  auto grade = gradeAfresh(tester, suite, solution, feedback);
  if (!grade.provisional) {
    memory->remember(key, grade);
  }
  return grade;
}

}  // namespace

Grade missing(const CheckedSuite& suite) {
  return {.verdict = Verdict::Missing, .score = 0, .total = suite.caseCount()};
}

Grade notGraded(const CheckedSuite& suite, Diagnostic reason) {
  return {.verdict = Verdict::NotGraded, .total = suite.caseCount(), .error = std::move(reason)};
}

Grade Tester::grade(const CheckedSuite& suite, const Solution& solution, Feedback feedback) const {
  Grade grade;
  try {
    if (suite.trouble()) {
      throw DiagnosticError(*suite.trouble());
    }
    grade = recallOrGrade(*this, suite, solution, feedback);
  } catch (const std::exception& error) {
    grade = notGraded(suite, diagnosticOf(error));
  }
  grade.language = solution.language != nullptr ? solution.language->name : "";
  grade.bytes = 0;
  for (const auto& file : solution.files) {
    const auto text = withUnixLineEnds(decodeText(file.bytes));
    grade.sources.push_back(
        {excerpt(file.name), excerpt(text, maxShownSource), text.size() > maxShownSource});
    *grade.bytes += file.bytes.size();
  }
  return grade;
}

}  // namespace grader
