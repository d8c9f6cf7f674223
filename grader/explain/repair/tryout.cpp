#include "grader/explain/repair/tryout.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "grader/base/text/common_ends.hpp"

namespace grader {
namespace {

constexpr std::uint64_t machineStepsPerMicrosecond = 300;
constexpr std::size_t comparedBytes = 2000;
constexpr Duration mostCostOfCheapFailure{5};
constexpr Duration costOfBrokenChecker{50};

std::vector<std::uint16_t> sortedPairsOfBytes(std::string_view text) {
  std::vector<std::uint16_t> pairs;
  std::uint16_t pair = 0;
  for (const char byte : text.substr(0, comparedBytes)) {
    pair = static_cast<std::uint16_t>(pair << 8U | static_cast<unsigned char>(byte));
    pairs.push_back(pair);
  }
  std::ranges::sort(pairs);
  return pairs;
}

/// The share of neighbouring pairs of bytes that two texts have in common.
double sharedPairs(std::string_view one, std::string_view other) {
  const auto first = sortedPairsOfBytes(one);
  const auto second = sortedPairsOfBytes(other);
  std::vector<std::uint16_t> shared;
  std::ranges::set_intersection(first, second, std::back_inserter(shared));
  return static_cast<double>(2 * shared.size()) /
         static_cast<double>(first.size() + second.size() + 1);
}

}  // namespace

void Tryout::run(std::span<const Case* const> cases, const CaseRunner::Listener& listener) {
  budget_.spend(rehearsal_.costOfRun);
  std::size_t judged = 0;
  try {
    cases_.run(cases, [&](std::size_t index, Judgement&& judgement) {
      budget_.spend(costOfCase() + judgement.cost() +
                    std::chrono::microseconds(judgement.steps / machineStepsPerMicrosecond));
      ++judged;
      return listener(index, std::move(judgement));
    });
  } catch (const CompileError&) {
    throw;
  } catch (const DiagnosticError&) {
    if (!hasChecker_ || judged >= cases.size()) {
      throw;
    }
    // Edits make answers that no student would give, and many a checker crashes on those.
    budget_.spend(costOfBrokenChecker);
    listener(judged, {.verdict = Verdict::RuntimeError});
  }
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

std::vector<bool> Tryout::passes(std::span<const Case* const> cases) {
  std::vector<bool> passed(cases.size());
  run(cases, [&](std::size_t index, const Judgement& judgement) {
    passed[index] = judgement.passed();
    return judgement.cost() <= mostCostOfCheapFailure;
  });
  return passed;
}

std::size_t Tryout::affordable(std::chrono::microseconds cost) const {
  return cost / std::max(costOfCase(), std::chrono::microseconds(1));
}

std::chrono::microseconds Tryout::costOfCase() const {
  return rehearsal_.costOfCase + cases_.costOfChecking();
}

Rehearsal builtAsUsual(const Subject& subject, const Solution& changed) {
  Rehearsal built;
  try {
    built.runner = subject.runners(subject.problem(), changed);
  } catch (const DiagnosticError& error) {
    // The original was built, so the change is to blame even for an error in the teacher's files.
    throw CompileError(error.diagnostic());
  }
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
  const auto same = commonStart(expected, got);
  const auto start = static_cast<double>(same) / static_cast<double>(expected.size() + 1);
  return 0.1 + 0.3 * start + 0.5 * sharedPairs(expected, got);
}

}  // namespace grader
