#include "grader/app/verify.hpp"

#include <algorithm>
#include <exception>
#include <iterator>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "grader/app/mutant_findings.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/mark/mark.hpp"
#include "grader/problems/mutants.hpp"
#include "grader/problems/suite_file.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

using Level = Finding::Level;

Message inQuotes(std::string_view text) {
  return Message("'{}'", printable(excerpt(text, 60)));
}

std::string whatFailed(const Grade& grade, const Wording& say) {
  if (grade.evidence.error) {
    return say.described(*grade.evidence.error);
  }
  if (grade.verdict == Verdict::BrokenRule) {
    return say(nameOf(grade.verdict)) + ": " +
           say.described(grade.evidence.brokenRules.front().breach);
  }
  const auto& failure = grade.evidence.counterexample ? *grade.evidence.counterexample
                                                      : grade.evidence.failures.front();
  return say("{} on {}", say(nameOf(failure.verdict)), inQuotes(failure.label()));
}

class Verifier {
 public:
  Verifier(Course& course, const CheckedSuite& suite, const Wording& say)
      : course_(course), suite_(suite), say_(say) {}

  std::vector<Finding> run() {
    checkSuite();
    checkReferenceKeepsRules();
    for (const auto& sample : suite_.samples().accepted) {
      checkAccepted(sample);
    }
    if (suite_.samples().accepted.empty()) {
      add(Level::Advice, "nothing under solutions/accepted/ shows that it can be solved");
      if (suite_.problem().mutate) {
        add(Level::Advice, "nothing is mutated: copy a right solution to solutions/accepted/");
      }
    }
    for (const auto& sample : suite_.samples().wrong) {
      checkWrong(sample);
    }
    return std::move(findings_);
  }

 private:
  void add(Level level, std::string_view pattern, const auto&... values) {
    findings_.push_back({level, say_(pattern, values...)});
  }

  Grade graded(const Tester& tester, const Sample& sample, Feedback feedback) const {
    return gradeOf(tester.test(suite_, sample.solution, feedback), summaryOf(suite_),
                   Scoring::Groups);
  }

  void checkSuite() {
    add(Level::Fine,
        suite_.reference() != nullptr ? "{} cases in {} groups: valid, and the reference agrees"
                                      : "{} cases in {} groups",
        suite_.caseCount(), suite_.groups().size());
    for (const auto& group : suite_.groups()) {
      const auto fitsAll = [&](const Case& test) {
        return test.isPlain && suite_.accepts(test, group.cases.front().expected());
      };
      if (group.weight > 0 && std::ranges::all_of(group.cases, fitsAll)) {
        add(Level::Advice, "always answering {} earns the points of group {}",
            inQuotes(group.cases.front().expected()), inQuotes(group.name));
      }
    }
  }

  /// One that only gives the answers need not, if an accepted solution shows that they can be kept.
  void checkReferenceKeepsRules() {
    const auto& problem = suite_.problem();
    if (problem.rules.empty() || problem.referenceFile.empty()) {
      return;
    }
    const auto reference = course_.judgingSources(problem).front();
    if (reference.language->codeReader == nullptr ||
        (!problem.languages.empty() &&
         std::ranges::count(problem.languages, reference.language->name) == 0)) {
      return;
    }
    const auto evidence = Tester{course_.runners()}.test(suite_, reference, Feedback::ScoreOnly);
    if (evidence.error) {
      add(Level::NotChecked, "the reference's rules: {}", say_.described(*evidence.error));
    }
    for (const auto& broken : evidence.brokenRules) {
      add(suite_.samples().accepted.empty() ? Level::Failure : Level::Advice,
          "the reference breaks a rule: {}", printableBlock(say_.described(broken.breach), ""));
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
    const auto grade = graded(halved, sample, Feedback::ScoreOnly);
    if (grade.verdict != Verdict::Accepted) {
      const auto again = graded({course_.runners()}, sample, Feedback::Full);
      add(again.automaticScore ? Level::Failure : Level::NotChecked, "{}: {}", name,
          again.verdict == Verdict::Accepted ? say_("passes, but needs more than half of the limit")
                                             : whatFailed(again, say_));
    } else if (grade.evidence.steps) {
      add(Level::Fine, "{} passes, in at most {} of {} steps", name, *grade.evidence.steps,
          suite_.problem().limits.steps);
      checkMutants(sample);
    } else {
      add(Level::Fine, "{} passes within half the time limit", name);
      checkSourceMutants(name, sample);
    }
  }

  void checkSourceMutants(const std::string& name, const Sample& sample) {
    if (!suite_.problem().mutate) {
      return;
    }
    try {
      if (!mutator_) {
        mutator_.emplace(suite_, recordedSeed(suite_.problem()), course_.runners(),
                         course_.toolchain());
      }
      if (const auto report = mutator_->test(sample.solution)) {
        std::ranges::move(mutantFindings(name, *report, say_), std::back_inserter(findings_));
      } else {
        add(Level::Advice, "mutants are not made in {}", sample.solution.language->name);
      }
    } catch (const InputError&) {
      throw;
    } catch (const std::exception& error) {
      add(Level::NotChecked, "its mutants: {}", say_.described(diagnosticOf(error)));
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
    const auto grade = graded({course_.runners()}, sample, Feedback::Full);
    if (grade.evidence.error) {
      add(grade.automaticScore ? Level::Failure : Level::NotChecked, "{}: {}", name,
          whatFailed(grade, say_));
      return;
    }
    if (grade.verdict == Verdict::Accepted) {
      add(Level::Failure, "{} passes every case", name);
      return;
    }
    add(Level::Fine, "{} fails: {}; {} of {} points", name, whatFailed(grade, say_),
        fmt::format("{}", grade.automaticScore.value_or(0)),
        fmt::format("{}", summaryOf(suite_).automaticPoints()));
    const auto [twin, isNew] = byFingerprint_.emplace(grade.evidence.fingerprint, &sample);
    if (sample.hint.empty()) {
      add(Level::Advice, "{} has no `hint:` comment in its first lines", name);
    } else if (!isNew && twin->second->hint != sample.hint) {
      add(Level::Advice, "{} fails just as {} does, so neither hint is given", name,
          printable(twin->second->name));
    }
  }

  Course& course_;
  const CheckedSuite& suite_;
  Wording say_;
  std::vector<Finding> findings_;
  std::optional<SourceMutator> mutator_;
  std::map<std::string, const Sample*> byFingerprint_;
};

std::vector<Finding> verifyProblem(Course& course, const Problem& problem, const Wording& say) {
  try {
    const auto suite = course.suiteOf(problem);
    if (suite->trouble()) {
      return {{Level::Failure, say.described(*suite->trouble())}};
    }
    return Verifier(course, *suite, say).run();
  } catch (const UnsoundCase& error) {
    return {{Level::Failure, say.described(error.diagnostic())}};
  }
}

}  // namespace

std::vector<Verification> verifyProblems(const CourseSettings& settings, const Wording& say) {
  Course course(settings, reference::builtins());
  const auto& problems = course.problems();
  std::vector<Verification> all(problems.size());
  inParallel(problems.size(), course.jobs(), [&](std::size_t i) {
    all[i] = {problems[i].id, verifyProblem(course, problems[i], say)};
  });
  return all;
}

}  // namespace grader
