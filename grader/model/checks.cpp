#include "grader/model/checks.hpp"

#include <algorithm>
#include <stdexcept>

namespace grader {
namespace {

bool isEqual(const Check& check, const Output& output) {
  return output.text == check.expected || std::ranges::count(output.synonyms, check.expected) > 0;
}

Assessment assessed(const Check& check, const Output& output, const Assessor& assess) {
  if (check.match == Match::Equal || !output.exists) {
    return {output.exists && isEqual(check, output)};
  }
  auto assessment = assess(check, output.text);
  for (const auto& other : output.synonyms) {
    assessment.accepted = assessment.accepted || assess(check, other).accepted;
  }
  return assessment;
}

/// The check to show when no text is to blame: the last that expects some.
std::size_t mostTelling(std::span<const Check> checks) {
  for (auto i = checks.size(); i-- > 0;) {
    if (checks[i].match != Match::Equal && !checks[i].expected.empty()) {
      return i;
    }
  }
  return answerIndex(checks);
}

std::optional<Fault> faultIn(const Check& check, const Output& output, const Attempt& attempt) {
  if (output.ifUnexpected || check.complaint.empty()) {
    return output.ifUnexpected;
  }
  Message cause(check.complaint, output.text);
  if (check.complaint.find("{}") != check.complaint.rfind("{}")) {
    cause.values.push_back(check.expected);
  }
  return Fault{check.otherwise, std::move(cause), attempt.log};
}

Output* outputFor(const Check& check, Attempt& attempt) {
  const auto found = std::ranges::find(attempt.outputs, check.name, &Output::name);
  if (found == attempt.outputs.end() && !attempt.fault) {
    throw std::logic_error("the run shows nothing for the check '" + check.name + "'");
  }
  return found != attempt.outputs.end() ? &*found : nullptr;
}

/// The first wrong answer decides, unless a later check shows something worse.
void findFailure(std::span<const Check> checks, Attempt& attempt, const Assessor& assess,
                 Judgement& judgement) {
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const auto& check = checks[i];
    const auto& output = *outputFor(check, attempt);
    const bool isExact = check.match == Match::Equal;
    if (!isExact && !judgement.passed()) {
      continue;
    }
    auto [holds, comment] = assessed(check, output, assess);
    if (holds) {
      continue;
    }
    auto fault = faultIn(check, output, attempt);
    const auto verdict = fault ? fault->verdict : check.otherwise;
    if (judgement.passed()) {
      judgement.check = verdict == Verdict::WrongAnswer ? i : judgement.check;
      judgement.comment = std::move(comment);
    } else if (verdict == Verdict::WrongAnswer) {
      continue;
    }
    judgement.verdict = verdict;
    judgement.fault = std::move(fault);
  }
}

}  // namespace

std::size_t answerIndex(std::span<const Check> checks) {
  for (auto i = checks.size(); i-- > 0;) {
    if (checks[i].match != Match::Equal) {
      return i;
    }
  }
  return checks.size() - 1;
}

Judgement judge(std::span<const Check> checks, Attempt& attempt, const Assessor& assess) {
  if (checks.empty()) {
    throw std::logic_error("a case checks nothing");
  }
  Judgement judgement{.verdict = attempt.fault ? attempt.fault->verdict : Verdict::Accepted,
                      .fault = attempt.fault,
                      .steps = attempt.steps,
                      .check = mostTelling(checks),
                      .expected = std::move(attempt.expected)};
  if (!attempt.fault) {
    findFailure(checks, attempt, assess, judgement);
  }
  if (auto* output = outputFor(checks[judgement.check], attempt)) {
    judgement.answer = std::move(output->text);
  }
  return judgement;
}

}  // namespace grader
