#include "grader/run/case_runner.hpp"

#include <deque>

#include "grader/base/text/line_ends.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {

std::string CaseRunner::inOwnNotation(const std::string& text) const {
  const auto* notation = suite_.problem().notation();
  return notation != nullptr ? notation->write(text, options_) : text;
}

Judgement CaseRunner::judge(const Case& test, Attempt attempt) const {
  if (attempt.fault) {
    return {attempt.fault->verdict, std::move(attempt)};
  }
  Assessment assessment;
  if (const auto* notation = suite_.problem().notation(); notation == nullptr) {
    assessment = suite_.judge(test, attempt.answer);
  } else if (const auto answer = notation->read(attempt.answer, options_)) {
    assessment = suite_.judge(test, *answer);
  }
  return {assessment.accepted ? Verdict::Accepted : Verdict::WrongAnswer, std::move(attempt),
          std::move(assessment.comment)};
}

void CaseRunner::run(std::span<const Case* const> cases, const Listener& listener) {
  const bool translates = suite_.problem().notation() != nullptr;
  std::deque<std::string> translated;
  std::vector<std::string_view> inputs;
  inputs.reserve(cases.size());
  for (const auto* test : cases) {
    inputs.emplace_back(translates ? translated.emplace_back(inOwnNotation(test->input))
                                   : test->input);
  }
  std::size_t next = 0;
  runner_.run(inputs, [&](Attempt attempt) {
    const auto index = next++;
    return listener(index, judge(*cases[index], std::move(attempt)));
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
  const auto& [answer, fault, steps] = judgement.attempt;
  if (fault) {
    return "\n" + std::string(nameOf(fault->verdict));
  }
  if (const auto* notation = suite_.problem().notation()) {
    return notation->read(answer, options_).value_or(answer);
  }
  if (suite_.problem().kind != Kind::Program) {
    return answer;
  }
  const auto tokens = words(answer);
  return joined({tokens.begin(), tokens.end()}, " ");
}

FailedCase CaseRunner::describe(const Case& test, const Group* group,
                                const Judgement& judgement) const {
  const auto& [answer, fault, steps] = judgement.attempt;
  FailedCase failed{.input = excerpt(inOwnNotation(test.input)),
                    .expected = excerpt(inOwnNotation(*test.expect)),
                    .got = excerpt(withoutLastLineEnds(answer)),
                    .verdict = judgement.verdict,
                    .group = group != nullptr ? group->name : "",
                    .visible = group != nullptr && group->visible};
  if (fault) {
    failed.explanation = {fault->cause, {}, fault->log};
  } else if (!judgement.comment.empty()) {
    failed.explanation = {Message("the checker says: {}", judgement.comment)};
  }
  return failed;
}

FailedCase CaseRunner::explain(const Case& test, const Group* group,
                               const Judgement& judgement) const {
  auto failed = describe(test, group, judgement);
  if (auto explanation = runner_.explain(test.input, *test.expect)) {
    failed.explanation = std::move(explanation);
  }
  return failed;
}

}  // namespace grader
