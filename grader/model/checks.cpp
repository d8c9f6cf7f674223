#include "grader/model/checks.hpp"

#include <algorithm>
#include <stdexcept>

namespace grader {

Judgement judge(std::span<const Check> checks, Attempt& attempt,
                const std::function<Assessment(std::string_view answer)>& assess) {
  Judgement judgement{.fault = std::move(attempt.fault), .steps = attempt.steps};
  for (const auto& check : checks) {
    const auto output = std::ranges::find(attempt.outputs, check.name, &Output::name);
    if (output == attempt.outputs.end()) {
      if (!judgement.fault) {
        throw std::logic_error("the run shows nothing for the check '" + check.name + "'");
      }
    } else if (&check == &checks.back()) {
      judgement.answer = std::move(output->text);
    } else if (!judgement.fault && output->text != check.expected) {
      judgement.fault = {check.otherwise, Message(check.complaint, output->text), attempt.log};
    }
  }

  if (judgement.fault) {
    judgement.verdict = judgement.fault->verdict;
  } else if (checks.empty()) {
    throw std::logic_error("a case checks nothing");
  } else {
    auto [accepted, comment] = assess(judgement.answer);
    judgement.verdict = accepted ? Verdict::Accepted : checks.back().otherwise;
    judgement.comment = std::move(comment);
  }
  return judgement;
}

}  // namespace grader
