#include "grader/run/tester.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/run/counterexample.hpp"
#include "grader/run/job_limit.hpp"
#include "grader/run/suite_run.hpp"

namespace grader {
namespace {

constexpr std::size_t maxShownSource = 100'000;

void addOwnTests(Evidence& evidence, CaseRunner& caseRunner, Feedback feedback) {
  const auto points = caseRunner.suite().problem().ownTestsPoints;
  if (!points || (points == 0 && feedback == Feedback::ScoreOnly)) {
    return;
  }
  try {
    evidence.ownTests = caseRunner.runner().tryOwnTests(caseRunner.suite().samples());

  } catch (const std::exception& error) {
    if (points > 0) {
      throw;
    }
    evidence.warnings.push_back(diagnosticOf(error));
    evidence.provisional = true;
  }
}

/// Evidence, with what an explanation starts from.
struct Tested {
  Evidence evidence;
  std::optional<Failure> failure;
  bool withoutData = false;
};

Tested gather(const Tester& tester, CaseRunner& caseRunner, const Solution& solution,
              Feedback feedback) {
  auto run = runSuite(caseRunner, tester.everyCaseCounts, tester.isHurried);
  Evidence evidence{
      .stage = Stage::Run, .failedCases = run.failedCases, .fingerprint = run.fingerprint};
  for (const auto& group : run.groups) {
    evidence.passed += group.passed;
    evidence.total += group.total;
    evidence.notRun += group.notRun;
  }
  evidence.groups = std::move(run.groups);
  for (const auto& [test, group, judgement] : run.firstFailures) {
    evidence.failures.push_back(caseRunner.describe(*test, group, judgement));
  }

  addOwnTests(evidence, caseRunner, feedback);

  auto observed = caseRunner.runner().observations();
  evidence.warnings.insert(evidence.warnings.begin(), observed.warnings.begin(),
                           observed.warnings.end());
  evidence.rules = observed.rules;
  evidence.brokenRules = std::move(observed.brokenRules);
  evidence.spareUsed = std::move(observed.spareUsed);
  if (observed.rules && evidence.failures.empty()) {
    evidence.steps = run.mostSteps;
  }

  std::optional<Failure> failure;
  if (run.shortestFailure && feedback == Feedback::Full) {
    const auto& start = *run.shortestFailure;
    auto [shown, whole, repeatable, searched] =
        !tester.isHurried || start.judgement.cost() == Duration(0)
            ? findCounterexample(caseRunner, start)
            : unshrunk(caseRunner, start);
    shown.paste = caseRunner.pasteFor(whole.test, solution);
    evidence.counterexample = std::move(shown);
    failure = std::move(whole);
    evidence.provisional = evidence.provisional || !searched;
    if (!repeatable) {
      evidence.warnings.push_back(
          {Message("the failing case passed when it was run again: the result "
                   "depends on chance, or on memory that was never set")});
    }
  }
  return {std::move(evidence), std::move(failure)};
}

/// Throws where the fault is ours.
Tested testAsGiven(const Tester& tester, const CheckedSuite& suite, const Solution& solution,
                   Feedback feedback) {
  try {
    const auto runner = tester.runners(suite.problem(), solution);
    CaseRunner caseRunner(suite, *runner, solution.options);
    return gather(tester, caseRunner, solution, feedback);
  } catch (const CompileError& error) {
    return {{.stage = Stage::NotCompiled, .total = suite.caseCount(), .error = error.diagnostic()}};
  }
}

std::vector<const Scenario*> scenariosOf(const CheckedSuite& suite) {
  std::vector<const Scenario*> scenarios;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      if (test.scenario) {
        scenarios.push_back(test.scenario.get());
      }
    }
  }
  return scenarios;
}

/// What an earlier run at home left behind must not pass for what this one writes.
Solution withoutOldOutputs(Solution solution, const std::vector<const Scenario*>& scenarios) {
  std::erase_if(solution.data, [&](const SourceFile& file) {
    return std::ranges::any_of(scenarios, [&](const Scenario* scenario) {
      return std::ranges::count(scenario->wantedFiles, file.name) > 0;
    });
  });
  return solution;
}

/// A program may read a file of the student's own in place of stdin, or find one that a scenario
/// means to be missing. It is then right only without that file.
Tested testAfresh(const Tester& tester, const CheckedSuite& suite, const Solution& handedIn,
                  Feedback feedback) {
  if (handedIn.data.empty()) {
    return testAsGiven(tester, suite, handedIn, feedback);
  }
  const auto scenarios = scenariosOf(suite);
  auto solution = withoutOldOutputs(handedIn, scenarios);
  auto with = testAsGiven(tester, suite, solution, feedback);
  const auto& evidence = with.evidence;
  const bool doesWell =
      scenarios.empty() ? 2 * evidence.passed > evidence.total : evidence.passed == evidence.total;
  if (solution.data.empty() || evidence.stage != Stage::Run || doesWell) {
    return with;
  }
  solution.data.clear();
  auto without = testAsGiven(tester, suite, solution, feedback);
  without.withoutData = true;
  return without.evidence.passed > evidence.passed ? without : with;
}

/// A fault of ours here costs the explanation, never the grade.
Evidence explained(const Explainer& explainer, const CheckedSuite& suite, const Solution& handedIn,
                   const Tested& tested) {
  auto solution = withoutOldOutputs(handedIn, scenariosOf(suite));
  if (tested.withoutData) {
    solution.data.clear();
  }
  auto evidence = tested.evidence;
  try {
    explainer.explain(suite, solution, tested.failure ? &*tested.failure : nullptr, evidence);
  } catch (const std::exception& error) {
    evidence.warnings.push_back(causedBy(
        Message("the search for the cause of the failure broke off"), {}, diagnosticOf(error)));
    evidence.provisional = true;
  }
  return evidence;
}

bool hasFailed(const Evidence& evidence) {
  return evidence.stage == Stage::NotCompiled || !evidence.failures.empty();
}

/// The evidence of one solution, with and without its explanation.
class Recollection {
 public:
  Recollection(const Tester& tester, const CheckedSuite& suite, const Solution& solution,
               Feedback feedback)
      : memory_(tester.memory), everyCaseCounts_(tester.everyCaseCounts) {
    if (memory_ != nullptr) {
      key_ = memory_->keyOf(suite, solution) + (feedback == Feedback::Full ? " feedback" : "");
    }
  }

  std::optional<Evidence> recall(Depth depth) const {
    if (memory_ == nullptr) {
      return std::nullopt;
    }
    if (auto known = memory_->recall(keyFor(depth, everyCaseCounts_))) {
      return known;
    }
    // What was run for another scoring serves too, unless it left cases out.
    auto other = memory_->recall(keyFor(depth, !everyCaseCounts_));
    return other && other->notRun == 0 ? other : std::nullopt;
  }

  void remember(Depth depth, const Evidence& evidence) const {
    if (memory_ != nullptr && !evidence.provisional) {
      memory_->remember(keyFor(depth, everyCaseCounts_), evidence);
    }
  }

 private:
  std::string keyFor(Depth depth, bool everyCaseCounts) const {
    return key_ + (everyCaseCounts ? " cases " : " ") + std::string(nameOf(depth));
  }

  EvidenceMemory* memory_;
  bool everyCaseCounts_;
  std::string key_;
};

Evidence recallOrTest(const Tester& tester, const CheckedSuite& suite, const Solution& solution,
                      Feedback feedback) {
  const bool explains = tester.explainer != nullptr && feedback == Feedback::Full;
  const auto depth = explains ? tester.explainer->depth() : Depth::None;
  const Recollection known(tester, suite, solution, feedback);
  if (auto evidence = depth != Depth::None ? known.recall(depth) : std::nullopt) {
    return std::move(*evidence);
  }
  auto plain = known.recall(Depth::None);
  const auto isDone = [&] { return depth == Depth::None || !hasFailed(*plain); };
  if (plain && isDone()) {
    return std::move(*plain);
  }
  // Only now, or a regrade would wait its turn for each solution that it need not run.
  const auto job = tester.jobLimit != nullptr ? std::unique_lock(*tester.jobLimit)
                                              : std::unique_lock<JobLimit>();
  const auto tested = testAfresh(tester, suite, solution, feedback);
  if (!plain) {
    plain = tested.evidence;
    known.remember(Depth::None, *plain);
  }
  if (isDone()) {
    return std::move(*plain);
  }
  // A solution that fails by chance keeps the score that it was given first.
  const bool isAsBefore =
      tested.evidence.stage == plain->stage && tested.evidence.failedCases == plain->failedCases;
  auto evidence = isAsBefore ? explained(*tester.explainer, suite, solution, tested) : *plain;
  known.remember(depth, evidence);
  return evidence;
}

}  // namespace

Evidence Tester::test(const CheckedSuite& suite, const Solution& solution,
                      Feedback feedback) const {
  Evidence evidence;
  try {
    if (suite.trouble()) {
      throw DiagnosticError(*suite.trouble());
    }
    evidence = recallOrTest(*this, suite, solution, feedback);
  } catch (const std::exception& error) {
    evidence = {.total = suite.caseCount(), .error = diagnosticOf(error)};
  }
  evidence.language = solution.language != nullptr ? solution.language->name : "";
  evidence.bytes = 0;
  auto files = solution.files;
  std::ranges::copy_if(solution.spare, std::back_inserter(files), [&](const SourceFile& file) {
    return std::ranges::count(evidence.spareUsed, file.name) > 0;
  });
  for (const auto& file : files) {
    const auto text = withUnixLineEnds(decodeText(file.bytes));
    evidence.sources.push_back(
        {excerpt(file.name), excerpt(text, maxShownSource), text.size() > maxShownSource});
    *evidence.bytes += file.bytes.size();
  }
  return evidence;
}

}  // namespace grader
