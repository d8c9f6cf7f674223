#include "grader/explain/repair/proof.hpp"

#include <algorithm>

#include "grader/languages/toolchain.hpp"

namespace grader {
namespace {

constexpr Duration costOfOtherInputs{400};
constexpr Duration costOfOtherAnswers{1000};
constexpr std::size_t fewestOtherInputs = 10;
constexpr std::size_t mostOtherInputs = 2000;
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
    const auto* reference = subject.suite.reference();
    if (reference == nullptr) {
      return std::vector<Case>();
    }
    const auto count = std::clamp<std::size_t>(
        costOfOtherAnswers / std::max(reference->costOfAnswer(), std::chrono::microseconds(1)),
        fewestOtherInputs, mostOtherInputs);
    const auto small = reference->smallInputs();
    const auto random = reference->randomInputs(otherInputsSeed, count);
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < count && inputs.size() < count; ++i) {
      for (const auto* source : {&random, &small}) {
        if (i < source->size()) {
          inputs.push_back((*source)[i]);
        }
      }
    }
    return subject.suite.casesFor(std::move(inputs));
  });
}

bool hasOtherInputs(const Subject& subject) {
  return !otherCasesOf(subject).empty();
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
