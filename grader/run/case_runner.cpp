#include "grader/run/case_runner.hpp"

#include <deque>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {

std::string CaseRunner::inOwnNotation(const std::string& text) const {
  const auto* notation = suite_.problem().notation();
  return notation != nullptr ? notation->write(text, options_) : text;
}

Assessment CaseRunner::assess(const Case& test, std::string_view answer) const {
  const auto* notation = suite_.problem().notation();
  if (notation == nullptr) {
    return suite_.assess(test, answer);
  }
  const auto translated = notation->read(answer, options_);
  return translated ? suite_.assess(test, *translated) : Assessment();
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
  runner_.run(inputs, [&](Attempt& attempt) {
    const auto index = next++;
    const auto& test = *cases[index];
    const auto assessIt = [&](std::string_view answer) { return assess(test, answer); };
    auto judgement = judge(test.checks, attempt, assessIt);
    const bool mayRetry = inputs[index].empty() && judgement.verdict == Verdict::WrongAnswer;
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
  const auto& [verdict, answer, fault, steps, comment] = judgement;
  if (fault) {
    return "\n" + std::string(nameOf(fault->verdict));
  }
  if (const auto* notation = suite_.problem().notation()) {
    return notation->read(answer, options_).value_or(answer);
  }
  return suite_.problem().kind->comparableText(answer);
}

FailedCase CaseRunner::describe(const Case& test, const Group* group,
                                const Judgement& judgement) const {
  const auto& [verdict, answer, fault, steps, comment] = judgement;
  FailedCase failed{.input = excerpt(inOwnNotation(test.input)),
                    .expected = excerpt(inOwnNotation(test.expected())),
                    .got = excerpt(withoutLastLineEnds(answer)),
                    .verdict = verdict,
                    .group = group != nullptr ? group->name : "",
                    .visible = group != nullptr && group->visible};
  if (fault) {
    failed.explanation = {fault->cause, {}, fault->log};
  } else if (!comment.empty()) {
    failed.explanation = {Message("the checker says: {}", comment)};
  }
  return failed;
}

FailedCase CaseRunner::explain(const Case& test, const Group* group,
                               const Judgement& judgement) const {
  auto failed = describe(test, group, judgement);
  if (auto explanation = runner_.explain(test.input, test.expected())) {
    failed.explanation = std::move(explanation);
  }
  return failed;
}

}  // namespace grader
