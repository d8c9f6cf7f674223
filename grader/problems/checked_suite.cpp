#include "grader/problems/checked_suite.hpp"

#include <map>
#include <numeric>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

double totalWeight(const std::vector<Group>& groups) {
  return std::accumulate(groups.begin(), groups.end(), 0.0,
                         [](double sum, const Group& group) { return sum + group.weight; });
}

}  // namespace

CheckedSuite::CheckedSuite(const Problem& problem, std::vector<Group> groups,
                           const Reference* reference, Samples samples, Judges judges)
    : problem_(problem),
      groups_(std::move(groups)),
      reference_(reference),
      samples_(std::move(samples)),
      judges_(std::move(judges)) {
  checkGroups();
  for (auto& group : groups_) {
    checkInputs(group);
    if (reference_ != nullptr) {
      checkAgainstReference(group);
    }
    for (const auto& test : group.cases) {
      if (test.checks.empty()) {
        throw InputError(Message("this case has no 'expect', and the problem has no reference"),
                         group.placeOf(test));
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
  for (const auto& test : group.cases) {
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
  inputs.reserve(group.cases.size());
  for (const auto& test : group.cases) {
    inputs.emplace_back(test.input);
  }
  auto answers = reference_->answers(inputs);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    auto& test = group.cases[i];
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

std::size_t CheckedSuite::caseCount() const {
  return std::accumulate(
      groups_.begin(), groups_.end(), std::size_t{0},
      [](std::size_t sum, const Group& group) { return sum + group.cases.size(); });
}

double CheckedSuite::pointsOf(const Group& group) const {
  const auto forOwnTests = problem_.ownTestsPoints.value_or(0);
  return (problem_.points - forOwnTests) * group.weight / totalWeight(groups_);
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

std::vector<Case> CheckedSuite::casesFor(std::vector<std::string> inputs) const {
  auto answers = reference_->answers(std::vector<std::string_view>(inputs.begin(), inputs.end()));
  std::vector<Case> cases;
  cases.reserve(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    cases.push_back({std::move(inputs[i]), problem_.kind->checksFor(std::move(answers[i]))});
  }
  return cases;
}

const std::vector<Case>& CheckedSuite::smallCases() const {
  std::call_once(smallCasesMade_, [&] { smallCases_ = casesFor(reference_->smallInputs()); });
  return smallCases_;
}

}  // namespace grader
