#include "grader/run/difference/answers.hpp"

#include <nlohmann/json.hpp>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

Answers returnedAnswers(const std::string& expected, const std::string& got, Comparison how) {
  Answers answers{unquoted(expected), unquoted(got), std::move(how), Answers::Form::String};
  if (answers.expected == expected || answers.got == got) {
    return {expected, got, answers.how, Answers::Form::Value};
  }
  answers.how.mode =
      answers.how.ignoreCase ? Comparison::Mode::Exact : Comparison::Mode::ByteForByte;
  return answers;
}

Answers printedAnswers(const std::string& expected, const std::string& printed,
                       const Comparison& how) {
  if (how.mode == Comparison::Mode::ByteForByte) {
    return {expected, printed, how};
  }
  const auto got = withUnixLineEnds(printed);
  return {std::string(withoutLastLineEnds(expected)) + got.substr(withoutLastLineEnds(got).size()),
          got, how};
}

}  // namespace

bool Answers::sameWord(std::string_view wanted, std::string_view given) const {
  if (wanted == given || !(how.ignoreCase || how.hasTolerance())) {
    return wanted == given;
  }
  auto whole = how;
  whole.extract = nullptr;
  return sameText(std::string(wanted), std::string(given), whole);
}

std::optional<Answers> answersOf(const CheckedSuite& suite, const Options& options,
                                 const Case& test, const Judgement& judgement) {
  const auto& problem = suite.problem();
  const auto& check = test.checks.at(judgement.check);
  if (judgement.verdict != Verdict::WrongAnswer || problem.kind->format() != nullptr) {
    return std::nullopt;
  }
  if (check.name == testCheck && !judgement.expected.empty()) {
    return returnedAnswers(judgement.expected, judgement.answer, {Comparison::Mode::ByteForByte});
  }
  if (judgement.fault || check.match != Match::Compared) {
    return std::nullopt;
  }
  if (auto how = problem.kind->valueComparison(problem.comparison, test)) {
    return returnedAnswers(check.expected, judgement.answer, std::move(*how));
  }
  if (const auto* notation = test.isPlain ? problem.notation() : nullptr) {
    const auto read = notation->read(judgement.answer, options);
    return printedAnswers(notation->write(check.expected, options),
                          read ? notation->write(*read, options) : judgement.answer,
                          problem.comparison);
  }
  return printedAnswers(check.expected, judgement.answer, problem.comparison);
}

std::string unquoted(const std::string& value) {
  const auto json =
      value.starts_with('"') ? nlohmann::json::parse(value, nullptr, false) : nlohmann::json();
  return json.is_string() ? json.get<std::string>() : value;
}

}  // namespace grader
