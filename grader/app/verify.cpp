#include "grader/app/verify.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/app/generate.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/problems/mutants.hpp"

namespace grader {
namespace {

using Level = Finding::Level;

std::string inQuotes(std::string_view text) {
  return "'" + printable(excerpt(text, 60)) + "'";
}

std::string whatFailed(const Grade& grade) {
  if (grade.error) {
    return describe(*grade.error);
  }
  const auto& failure = grade.counterexample ? *grade.counterexample : grade.failures.front();
  return fmt::format("{} on {}", nameOf(failure.verdict), inQuotes(failure.input));
}

class Verifier {
 public:
  Verifier(const Course& course, const CheckedSuite& suite) : course_(course), suite_(suite) {}

  std::vector<Finding> run() {
    checkSuite();
    for (const auto& sample : suite_.samples().accepted) {
      checkAccepted(sample);
    }
    if (suite_.samples().accepted.empty()) {
      add(Level::Advice, "nothing under solutions/accepted/ shows that it can be solved");
    }
    for (const auto& sample : suite_.samples().wrong) {
      checkWrong(sample);
    }
    return std::move(findings_);
  }

 private:
  template <typename... Values>
  void add(Level level, fmt::format_string<Values...> pattern, Values&&... values) {
    findings_.push_back({level, fmt::format(pattern, std::forward<Values>(values)...)});
  }

  void checkSuite() {
    add(Level::Fine, "{} cases in {} groups{}", suite_.caseCount(), suite_.groups().size(),
        suite_.reference() != nullptr ? ": valid, and the reference agrees" : "");
    for (const auto& group : suite_.groups()) {
      const auto fitsAll = [&](const Case& test) {
        return suite_.accepts(test, group.cases.front().expected());
      };
      if (group.weight > 0 && std::ranges::all_of(group.cases, fitsAll)) {
        add(Level::Advice, "always answering {} earns the points of group {}",
            inQuotes(group.cases.front().expected()), inQuotes(group.name));
      }
    }
  }

  void checkAccepted(const Sample& sample) {
    auto strict = suite_.problem();
    strict.limits.time /= 2;
    strict.limits.steps = (strict.limits.steps + 1) / 2;
    const Tester halved{[&](const Problem& /*problem*/, const Solution& solution) {
      return course_.runners()(strict, solution);
    }};
    const auto name = "accepted/" + printable(sample.name);
    const auto grade = halved.grade(suite_, sample.solution, Feedback::ScoreOnly);
    if (grade.verdict != Verdict::Accepted) {
      const auto again = Tester{course_.runners()}.grade(suite_, sample.solution, Feedback::Full);
      add(again.score ? Level::Failure : Level::NotChecked, "{}: {}", name,
          again.verdict == Verdict::Accepted ? "passes, but needs more than half of the limit"
                                             : whatFailed(again));
    } else if (grade.steps) {
      add(Level::Fine, "{} passes, in at most {} of {} steps", name, *grade.steps,
          suite_.problem().limits.steps);
      checkMutants(sample);
    } else {
      add(Level::Fine, "{} passes within half the time limit", name);
    }
  }

  void checkMutants(const Sample& sample) {
    if (suite_.problem().kind->mutantTester() == nullptr) {
      return;
    }
    if (suite_.problem().checker) {
      add(Level::Advice, "mutants are not tried: the checker would be run for each");
      return;
    }
    const auto report = testMutants(suite_, sample.solution, recordedSeed(suite_.problem()));
    add(Level::Fine, "{} of its {} mutants killed; {} not told apart by {} more inputs",
        report.killed, report.mutants, report.notToldApart(), report.inputsSearched);
    if (report.separated > 0) {
      const auto& [mutant, test] = report.killingCases.front();
      add(Level::Failure,
          "{} wrong mutants pass the suite; `grader generate` adds cases for them\n"
          "for one, {} fails on {}",
          report.separated, printable(mutant), inQuotes(test.input));
    }
  }

  void checkWrong(const Sample& sample) {
    const auto name = "wrong/" + printable(sample.name);
    const auto grade = Tester{course_.runners()}.grade(suite_, sample.solution, Feedback::Full);
    if (grade.error) {
      add(grade.score ? Level::Failure : Level::NotChecked, "{}: {}", name, whatFailed(grade));
      return;
    }
    if (grade.verdict == Verdict::Accepted) {
      add(Level::Failure, "{} passes every case", name);
      return;
    }
    add(Level::Fine, "{} fails: {}; {} of {} points", name, whatFailed(grade), *grade.score,
        suite_.problem().points);
    const auto [twin, isNew] = byFingerprint_.emplace(grade.fingerprint, &sample);
    if (sample.hint.empty()) {
      add(Level::Advice, "{} has no `hint:` comment in its first lines", name);
    } else if (!isNew && twin->second->hint != sample.hint) {
      add(Level::Advice, "{} fails just as {} does, so neither hint is given", name,
          printable(twin->second->name));
    }
  }

  const Course& course_;
  const CheckedSuite& suite_;
  std::vector<Finding> findings_;
  std::map<std::string, const Sample*> byFingerprint_;
};

}  // namespace

std::vector<Finding> verifyProblem(Course& course, const Problem& problem) {
  try {
    const auto suite = course.suiteOf(problem);
    if (suite->trouble()) {
      return {{Level::Failure, describe(*suite->trouble())}};
    }
    return Verifier(course, *suite).run();
  } catch (const UnsoundCase& error) {
    return {{Level::Failure, error.what()}};
  }
}

}  // namespace grader
