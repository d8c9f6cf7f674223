#include "grader/explain/repair/tryout.hpp"

#include <algorithm>
#include <map>

namespace grader {
namespace {

constexpr std::uint64_t machineStepsPerMicrosecond = 300;
constexpr std::size_t comparedBytes = 4000;

/// The share of neighbouring pairs of bytes that two texts have in common.
double sharedPairs(std::string_view one, std::string_view other) {
  std::map<std::string_view, std::size_t> unmatched;
  for (std::size_t i = 0; i < one.size(); ++i) {
    ++unmatched[one.substr(i, 2)];
  }
  double shared = 0;
  for (std::size_t i = 0; i < other.size(); ++i) {
    if (auto& count = unmatched[other.substr(i, 2)]; count > 0) {
      --count;
      shared += 2;
    }
  }
  return shared / static_cast<double>(one.size() + other.size() + 1);
}

}  // namespace

void Tryout::run(std::span<const Case* const> cases, const CaseRunner::Listener& listener) {
  budget_.spend(rehearsal_.costOfRun);
  cases_.run(cases, [&](std::size_t index, Judgement&& judgement) {
    budget_.spend(rehearsal_.costOfCase + judgement.cost() +
                  std::chrono::microseconds(judgement.steps / machineStepsPerMicrosecond));
    return listener(index, std::move(judgement));
  });
}

std::optional<Refutation> Tryout::firstFailure(std::span<const Case* const> cases) {
  std::optional<Refutation> found;
  // A runner may make all its calls before any is judged, and the first few refute the most.
  for (std::size_t atOnce = 8; !cases.empty() && !found; atOnce *= 16) {
    const auto some = cases.first(std::min(atOnce, cases.size()));
    cases = cases.subspan(some.size());
    run(some, [&](std::size_t index, Judgement&& judgement) {
      if (!judgement.passed()) {
        found = {some[index], std::move(judgement)};
      }
      return !found;
    });
  }
  return found;
}

std::size_t Tryout::countPasses(std::span<const Case* const> cases) {
  std::size_t passes = 0;
  run(cases, [&](std::size_t /*index*/, const Judgement& judgement) {
    passes += judgement.passed() ? 1 : 0;
    return judgement.cost() == Duration(0);
  });
  return passes;
}

std::size_t Tryout::affordable(std::chrono::microseconds cost) const {
  return cost / std::max(rehearsal_.costOfCase, std::chrono::microseconds(1));
}

Rehearsal builtAsUsual(const Subject& subject, const Solution& changed) {
  Rehearsal built{subject.runners(subject.problem(), changed)};
  built.costOfRun = built.runner->costOfRun();
  built.costOfCase = built.runner->costOfInput();
  return built;
}

double closeness(const Case& test, const Judgement& judgement) {
  if (judgement.passed()) {
    return 1;
  }
  if (judgement.verdict != Verdict::WrongAnswer) {
    return 0;
  }
  const auto& check = test.checks.at(judgement.check);
  const std::string_view expected = check.name == testCheck ? judgement.expected : check.expected;
  const std::string_view got = judgement.answer;
  const auto same = std::ranges::mismatch(expected, got).in1 - expected.begin();
  const auto start = static_cast<double>(same) / static_cast<double>(expected.size() + 1);
  return 0.1 + 0.3 * start +
         0.5 * sharedPairs(expected.substr(0, comparedBytes), got.substr(0, comparedBytes));
}

}  // namespace grader
