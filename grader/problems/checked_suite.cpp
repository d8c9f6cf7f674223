#include "grader/problems/checked_suite.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <ranges>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/model/result.hpp"

namespace grader {
namespace {

double totalWeight(const std::vector<Group>& groups) {
  return std::accumulate(groups.begin(), groups.end(), 0.0,
                         [](double sum, const Group& group) { return sum + group.weight; });
}

}  // namespace

DiagnosticError referenceFailure(const Problem& problem, std::string_view input,
                                 const Fault& fault) {
  return DiagnosticError(
      {Message("the reference fails on input '{}': it {}", excerpt(input, 80), fault.cause),
       {problem.folder / problem.referenceFile},
       fault.log});
}

CheckedSuite::CheckedSuite(const Problem& problem, std::vector<Group> groups,
                           const Reference* reference, Samples samples, Judges judges)
    : problem_(problem),
      groups_(std::move(groups)),
      reference_(reference),
      samples_(std::move(samples)),
      judges_(std::move(judges)) {
  checkGroups();
  const bool needsWholeRuns =
      judges_.runReference && !std::ranges::all_of(groups_, [](const Group& group) {
        return std::ranges::all_of(group.cases, &Case::isPlain);
      });
  for (auto& group : groups_) {
    checkInputs(group);
    if (reference_ != nullptr && !needsWholeRuns) {
      checkAgainstReference(group);
    }
  }
  if (needsWholeRuns) {
    checkAgainstReferenceRun();
  }
  for (const auto& group : groups_) {
    for (const auto& test : group.cases) {
      if (test.checks.empty() || problem_.comparison.extract) {
        checkAnswer(test, group.placeOf(test));
      }
    }
  }
}

CheckedSuite::CheckedSuite(const Problem& problem, Diagnostic trouble)
    : problem_(problem), trouble_(std::move(trouble)) {}

void CheckedSuite::checkGroups() const {
  if (groups_.empty()) {
    throw InputError(Message("has no cases: write tests.yaml, or run `grader generate`"),
                     {problem_.folder});
  }
  std::map<std::string, const Group*> byName;
  for (const auto& group : groups_) {
    if (const auto [first, isNew] = byName.emplace(group.name, &group); !isNew) {
      throw InputError(Message("there is already a group named '{}', at {}:{}", group.name,
                               first->second->file, first->second->line),
                       {group.file, group.line});
    }
  }
  if (totalWeight(groups_) == 0) {
    throw InputError(Message("every group has weight 0, so no points could be earned"),
                     {groups_.front().file, groups_.front().line});
  }
}

void CheckedSuite::checkInputs(const Group& group) const {
  if (reference_ == nullptr && !judges_.validator) {
    return;
  }
  for (const auto& test : group.cases | std::views::filter(&Case::isPlain)) {
    if (const auto reason = reference_ != nullptr ? reference_->whyInvalid(test.input)
                                                  : judges_.validator(test.input)) {
      throw UnsoundCase(
          Message("the input '{}' is not valid: {}", excerpt(test.input, 80), *reason),
          group.placeOf(test));
    }
  }
}

void CheckedSuite::checkAgainstReference(Group& group) const {
  std::vector<std::string_view> inputs;
  std::vector<Case*> plain;
  for (auto& test : group.cases | std::views::filter(&Case::isPlain)) {
    inputs.emplace_back(test.input);
    plain.push_back(&test);
  }
  auto answers = reference_->answers(inputs);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    auto& test = *plain[i];
    if (!test.checks.empty() && test.expected() == answers[i]) {
      continue;
    }
    const Case answered{test.input, problem_.kind->checksFor(std::move(answers[i]))};
    if (test.checks.empty()) {
      test.checks = answered.checks;
    } else if (!accepts(answered, test.expected())) {
      throw UnsoundCase(
          Message("this case expects '{}', but for the input '{}' the reference says '{}'",
                  excerpt(test.expected(), 80), excerpt(test.input, 80),
                  excerpt(answered.expected(), 80)),
          group.placeOf(test));
    }
  }
}

void CheckedSuite::checkAgainstReferenceRun() {
  std::vector<const Case*> cases;
  for (const auto& group : groups_) {
    for (const auto& test : group.cases) {
      cases.push_back(&test);
    }
  }
  auto attempts = judges_.runReference(cases);
  std::size_t next = 0;
  for (auto& group : groups_) {
    for (auto& test : group.cases) {
      checkAgainstAttempt(test, attempts.at(next++), group.placeOf(test));
    }
  }
}

void CheckedSuite::checkAgainstAttempt(Case& test, Attempt& attempt, const Place& place) const {
  if (attempt.fault && attempt.fault->verdict == Verdict::CompileError) {
    throw InputError(
        {Message("this case does not work with the reference: {}", attempt.fault->cause), place,
         attempt.fault->log});
  }
  if (attempt.fault) {
    throw referenceFailure(problem_, test.label(), *attempt.fault);
  }
  if (test.isPlain) {
    const bool isAnswered = !test.checks.empty();
    test.checks = isAnswered ? test.checks : problem_.kind->checksFor("");
    for (auto& check : test.checks) {
      check.asksReference = !isAnswered || check.name == exitCodeCheck;
    }
  }
  try {
    problem_.kind->takeAnswers(test, attempt);
  } catch (const InputError& error) {
    throw UnsoundCase(error.diagnostic().message, place);
  }
  const auto run = judge(test.checks, attempt, [&](const Check& check, std::string_view text) {
    return assess(test, check, text);
  });
  if (run.fault && std::ranges::any_of(test.checks, [&](const Check& check) {
        return check.asksReference && check.name == exitCodeCheck;
      })) {
    throw referenceFailure(problem_, test.label(), *run.fault);
  }
  if (run.fault) {
    throw UnsoundCase(Message("the reference fails this case: it {}", run.fault->cause), place);
  }
  if (!run.passed()) {
    const auto& check = test.checks[run.check];
    throw UnsoundCase(Message("this case expects '{}' of {}, but the reference gives '{}'",
                              excerpt(check.expected, 80), check.name,
                              excerpt(withoutLastLineEnds(run.answer), 80)),
                      place);
  }
}

void CheckedSuite::checkAnswer(const Case& test, const Place& place) const {
  if (test.checks.empty()) {
    throw InputError(Message("this case has no 'expect', and the problem has no reference"), place);
  }
  const auto& answer = test.checks[answerIndex(test.checks)];
  const bool isAllItChecks = test.isPlain || !answer.expected.empty();
  if (answer.match == Match::Compared && !answer.name.starts_with(fileCheckPrefix) &&
      answer.name != stderrCheck && isAllItChecks &&
      problem_.comparison.extract->matchesIn(answer.expected, 1).empty()) {
    throw UnsoundCase(Message("'extract' finds nothing in the expected output '{}'",
                              excerpt(answer.expected, 80)),
                      place);
  }
}

std::size_t CheckedSuite::caseCount() const {
  return std::accumulate(
      groups_.begin(), groups_.end(), std::size_t{0},
      [](std::size_t sum, const Group& group) { return sum + group.cases.size(); });
}

double CheckedSuite::pointsOf(const Group& group) const {
  const auto forOthers = problem_.ownTestsPoints.value_or(0) + totalPoints(problem_.rubric);
  return std::max(0.0, problem_.points - forOthers) * group.weight / totalWeight(groups_);
}

Assessment CheckedSuite::assess(const Case& test, std::string_view answer) const {
  if (judges_.checker) {
    return judges_.checker(test.input, test.expected(),
                           withLastLineEnd(problem_.kind->tidied(answer)));
  }
  return {answer == test.expected() ||
          problem_.kind->sameAnswer(problem_.comparison, test, answer) ||
          (problem_.builtinOnlyJudges && problem_.builtin->alsoAccepts(test.input, answer)) ||
          (reference_ != nullptr && reference_->alsoAccepts(test.input, answer))};
}

Assessment CheckedSuite::assess(const Case& test, const Check& check, std::string_view text) const {
  if (check.pattern) {
    return {check.pattern->isIn(problem_.kind->tidied(text))};
  }
  if (test.isPlain || check.name == stdoutCheck) {
    return assess(test, text);
  }
  return {sameText(check.expected, problem_.kind->tidied(text), problem_.comparison)};
}

std::vector<Case> CheckedSuite::casesFor(std::vector<std::string> inputs) const {
  auto answers = reference_->answers(std::vector<std::string_view>(inputs.begin(), inputs.end()));
  std::vector<Case> cases;
  cases.reserve(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    cases.push_back({std::move(inputs[i]), problem_.kind->checksFor(std::move(answers[i]))});
  }
  return cases;
}

const std::vector<std::string>& CheckedSuite::smallInputs() const {
  std::call_once(smallInputsMade_, [&] {
    smallInputs_ = reference_->smallInputs();
    smallCases_.reserve(smallInputs_.size());
  });
  return smallInputs_;
}

std::span<const Case> CheckedSuite::firstSmallCases(std::size_t count) const {
  const auto inputs = std::span(smallInputs()).first(count);
  const std::lock_guard lock(answering_);
  if (smallCases_.size() < count) {
    const auto more = inputs.subspan(smallCases_.size());
    std::ranges::move(casesFor({more.begin(), more.end()}), std::back_inserter(smallCases_));
  }
  return std::span(smallCases_).first(count);
}

const std::vector<Case>& CheckedSuite::smallCases() const {
  firstSmallCases(smallInputs().size());
  return smallCases_;
}

}  // namespace grader
