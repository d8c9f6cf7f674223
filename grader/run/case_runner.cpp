#include "grader/run/case_runner.hpp"

#include <algorithm>
#include <deque>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/run/difference/naming.hpp"
#include "grader/run/difference/passage.hpp"
#include "grader/run/shell_lines.hpp"

namespace grader {

namespace {

/// Spelt out, since a space or a line end does not show.
Message firstDifference(std::string_view expected, std::string_view got) {
  constexpr std::size_t shownBytes = 12;
  const auto same = expected.substr(0, commonStart(expected, got));
  const auto line = lineNumberAt(expected, same.size());
  const auto from = [&](std::string_view text) {
    return "\"" +
           replaced(printable(replaced(text.substr(same.size(), shownBytes), "\n", "\\n")), "\t",
                    "\\t") +
           "\"";
  };
  if (same.size() == got.size()) {
    return Message("every byte counts, and the output ends on line {}, where {} should follow",
                   line, from(expected));
  }
  if (same.size() == expected.size()) {
    return Message("every byte counts, and the output should end on line {}, where {} follows",
                   line, from(got));
  }
  return Message("every byte counts, and on line {} there is {} where {} should be", line,
                 from(got), from(expected));
}

}  // namespace

std::string CaseRunner::inOwnNotation(const std::string& text) const {
  const auto* notation = suite_.problem().notation();
  return notation != nullptr ? notation->write(text, options_) : text;
}

Assessment CaseRunner::assess(const Case& test, const Check& check, std::string_view text) const {
  const auto* notation = suite_.problem().notation();
  if (notation == nullptr || !test.isPlain) {
    return suite_.assess(test, check, text);
  }
  const auto translated = notation->read(text, options_);
  return translated ? suite_.assess(test, *translated) : Assessment();
}

void CaseRunner::run(std::span<const Case* const> cases, const Listener& listener) {
  const bool translates = suite_.problem().notation() != nullptr;
  std::deque<std::string> translated;
  std::vector<std::string_view> inputs;
  inputs.reserve(cases.size());
  for (const auto* test : cases) {
    inputs.emplace_back(translates && test->isPlain
                            ? translated.emplace_back(inOwnNotation(test->input))
                            : test->input);
  }
  std::size_t next = 0;
  runner_.runCases(cases, inputs, [&](Attempt& attempt) {
    const auto index = next++;
    const auto& test = *cases[index];
    const auto assessIt = [&](const Check& check, std::string_view text) {
      return assess(test, check, text);
    };
    auto judgement = judge(test.checks, attempt, assessIt);
    const bool mayRetry =
        test.isPlain && inputs[index].empty() && judgement.verdict == Verdict::WrongAnswer;
    if (const auto other = mayRetry ? suite_.problem().kind->otherEmptyInput() : std::nullopt) {
      runner_.run({&*other, 1}, [&](Attempt& again) {
        if (auto second = judge(test.checks, again, assessIt); second.passed()) {
          judgement = std::move(second);
        }
        return false;
      });
    }
    return listener(index, std::move(judgement));
  });
}

Judgement CaseRunner::run(const Case& test) {
  Judgement only;
  run(std::array{&test}, [&](std::size_t /*index*/, Judgement judgement) {
    only = std::move(judgement);
    return false;
  });
  return only;
}

std::string CaseRunner::comparableText(const Judgement& judgement) const {
  if (judgement.fault) {
    return "\n" + std::string(nameOf(judgement.verdict)) +
           (judgement.verdict == Verdict::WrongAnswer ? judgement.answer : "");
  }
  if (const auto* notation = suite_.problem().notation()) {
    return notation->read(judgement.answer, options_).value_or(judgement.answer);
  }
  return suite_.problem().kind->comparableText(judgement.answer);
}

void CaseRunner::addDetails(FailedCase& failed, const Case& test,
                            const Judgement& judgement) const {
  if (const auto& problem = suite_.problem();
      judgement.verdict != Verdict::WrongAnswer && problem.notation() == nullptr) {
    failed.passage =
        passageWhereItStops(test, judgement.check, judgement.answer, problem.comparison);
    return;
  }
  const auto answers = answersOf(suite_, options_, test, judgement);
  const auto parting = answers ? partingOf(*answers) : std::nullopt;
  if (!answers || !parting) {
    return;
  }
  failed.passage = passageAround(*answers, *parting);
  // A checker may accept much that differs.
  if (auto name = suite_.problem().checker ? std::nullopt : nameOfDifference(*answers, *parting)) {
    failed.difference = Diagnostic{std::move(*name)};
  }
}

FailedCase CaseRunner::describe(const Case& test, const Group* group,
                                const Judgement& judgement) const {
  const auto& check = test.checks.at(judgement.check);
  const auto expected = check.name == testCheck ? judgement.expected
                        : check.name == exitCodeCheck
                            ? check.expected.substr(0, check.expected.find(','))
                            : check.expected;
  const bool keepsEveryByte = suite_.problem().comparison.mode == Comparison::Mode::ByteForByte;
  FailedCase failed{
      .input = excerpt(test.isPlain ? inOwnNotation(test.input) : test.input),
      .expected = excerpt(test.isPlain ? inOwnNotation(expected) : expected),
      .got = excerpt(keepsEveryByte ? judgement.answer : withoutLastLineEnds(judgement.answer)),
      .verdict = judgement.verdict,
      .group = group != nullptr ? group->name : "",
      .visible = group != nullptr && group->visible,
      .name = excerpt(test.name),
      .command = test.scenario ? shellLines(test, runner_.commandByHand(), keepsEveryByte) : "",
      .check = test.isPlain ? "" : excerpt(check.name),
      .match = std::string(check.pattern ? nameOf(check.match) : "")};
  if (const auto& fault = judgement.fault) {
    failed.explanation = {fault->cause, fault->place, fault->log};
  } else if (!judgement.comment.empty()) {
    failed.explanation = {Message("the checker says: {}", judgement.comment)};
  } else if (keepsEveryByte && check.match == Match::Compared &&
             !suite_.problem().comparison.extract) {
    failed.explanation = {firstDifference(expected, judgement.answer)};
  }
  if (failed.visible) {
    addDetails(failed, test, judgement);
  }
  return failed;
}

FailedCase CaseRunner::explain(const Case& test, const Group* group,
                               const Judgement& judgement) const {
  auto failed = describe(test, group, judgement);
  if (!failed.visible) {
    addDetails(failed, test, judgement);
  }
  if (auto explanation = runner_.explain(test.input, test.expected())) {
    failed.explanation = std::move(explanation);
  }
  return failed;
}

std::string CaseRunner::pasteFor(const Case& test, const Solution& solution) const {
  constexpr std::size_t longestInput = 3000;
  const auto& problem = suite_.problem();
  auto own = test;
  own.input = test.isPlain ? inOwnNotation(test.input) : test.input;
  if (test.scenario || own.input.size() > longestInput) {
    return "";
  }
  const auto program = runner_.commandByHand();
  return program.empty()
             ? problem.kind->codeToTry(test, problem, solution)
             : shellLines(own, program, problem.comparison.mode == Comparison::Mode::ByteForByte);
}

}  // namespace grader
