#include "grader/explain/repair/proof.hpp"

#include <algorithm>
#include <chrono>

#include "grader/languages/toolchain.hpp"
#include "grader/problems/other_inputs.hpp"

namespace grader {
namespace {

constexpr Duration costOfOtherInputs{400};
constexpr Duration costOfOtherAnswers{1000};
constexpr std::size_t fewestOtherInputs = 10;
constexpr int mostOtherInputs = 2000;
constexpr std::uint64_t otherInputsSeed = 14;

std::optional<Refutation> failureOutsideSuite(const Subject& subject, Tryout& tryout) {
  const auto& others = otherCasesOf(subject);
  const auto count = std::max(fewestOtherInputs, tryout.affordable(costOfOtherInputs));
  std::vector<const Case*> cases;
  for (const auto& test : std::span(others).first(std::min(count, others.size()))) {
    cases.push_back(&test);
  }
  return tryout.firstFailure(cases);
}

}  // namespace

const std::vector<Case>& otherCasesOf(const Subject& subject) {
  return subject.toolchain.madeOnce().get("other cases of " + subject.problem().id, [&] {
    if (!hasOtherInputs(subject.suite)) {
      return std::vector<Case>();
    }
    const auto costOfMost = mostOtherInputs * subject.suite.reference()->costOfAnswer();
    const auto time = std::min(costOfOtherAnswers, std::chrono::ceil<Duration>(costOfMost));
    return subject.suite.casesFor(otherInputs(subject.suite, otherInputsSeed, time));
  });
}

Proof prove(const Subject& subject, const Solution& changed, const CaseOrder& order,
            Budget& budget) {
  try {
    Tryout tryout(subject, builtAsUsual(subject, changed), budget);
    auto refutation = tryout.firstFailure(order.all());
    if (!refutation) {
      refutation = failureOutsideSuite(subject, tryout);
    }
    return {!refutation && tryout.runner().observations().brokenRules.empty(),
            std::move(refutation)};
  } catch (const CompileError&) {
    return {};
  }
}

}  // namespace grader
