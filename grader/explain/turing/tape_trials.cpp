#include "grader/explain/turing/tape_trials.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/endless.hpp"

namespace grader::explain_turing {
namespace {

constexpr std::uint64_t longestTrial = 2'000'000;
constexpr std::uint64_t stepsBeforeProof = 2048;
constexpr std::uint64_t longWaitFactor = 8;
constexpr Work workOfRun = 40;
constexpr Work workOfLetter = 3;
constexpr Work workOfFilling = 20;
constexpr Work workOfProofStep = 2;
constexpr Work mostWorkOfSurvey = 100 * workPerMillisecond;
constexpr std::size_t shortestSurveyed = 48;
constexpr std::size_t surveyStride = 61;
constexpr std::size_t failuresSampled = 32;
constexpr std::size_t endlessRunsSampled = 2;
constexpr std::uint64_t stepsOfShortRun = 512;
constexpr std::size_t passesSampled = 128;
constexpr std::size_t mostSymbolsAdded = 200;

/// The shortest, and then some from all over before the others.
std::vector<std::size_t> surveyOrder(std::size_t count) {
  std::vector<std::size_t> order;
  order.reserve(count);
  for (std::size_t number = 0; number < std::min(count, shortestSurveyed); ++number) {
    order.push_back(number);
  }
  for (auto first = shortestSurveyed; first < shortestSurveyed + surveyStride; ++first) {
    for (auto number = first; number < count; number += surveyStride) {
      order.push_back(number);
    }
  }
  return order;
}

}  // namespace

std::u32string symbolsOf(const Demands& demands) {
  std::array<bool, 128> ascii{};
  std::set<char32_t> symbols;
  const auto add = [&](const std::string& tape) {
    if (!isAscii(tape)) {
      const auto letters = toCodePoints(tape);
      symbols.insert(letters.begin(), letters.end());
      return;
    }
    for (const unsigned char letter : tape) {
      if (!std::exchange(ascii[letter], true)) {
        symbols.insert(letter);
      }
    }
  };
  for (const auto* test : demands.cases) {
    add(test->input);
    add(test->expected());
  }
  std::erase_if(symbols, [](char32_t symbol) { return isSpace(symbol) || isControl(symbol); });
  return std::u32string(symbols.begin(), symbols.end()).substr(0, mostSymbolsAdded);
}

TapeTrials::TapeTrials(RuleTable& table, Demands demands)
    : table_(table),
      demands_(std::move(demands)),
      run_(table.machine()),
      usualSteps_(demands_.cases.size()) {
  demands_.stepLimit = std::min(demands_.stepLimit, longestTrial);
  std::ranges::stable_sort(demands_.cases, {}, [](const Case* one) { return one->input.size(); });
  survey();
  std::ranges::sort(failing_);
  std::ranges::sort(passing_);
  std::ranges::merge(failing_, passing_, std::back_inserter(refuters_));
  target_ = failing_.empty() ? 0 : failing_.front();

  // A machine that stops too soon says little of how long a right one takes.
  std::uint64_t most = 0;
  for (std::size_t number = 0; number < usualSteps_.size(); ++number) {
    const auto length = test(number).input.size() + 4;
    most = std::max(most, usualSteps_[number]);
    usualSteps_[number] = 3 * (most + length * length);
  }
  stepsOfSample_ = std::min(demands_.stepLimit, std::max(most, stepsBeforeProof / 4));
}

void TapeTrials::survey() {
  std::size_t surveyed = 0;
  bool hasHalted = false;
  for (const auto number : surveyOrder(demands_.cases.size())) {
    // More runs that go on and on would say nothing new of a machine that has never halted.
    const bool isSkipped =
        !hasHalted && failing_.size() >= endlessRunsSampled && !haltsSoon(number);
    if (!isSkipped) {
      const bool passed = passesAsWritten(number);
      hasHalted = hasHalted || run_.halted();
      auto& sample = passed ? passing_ : failing_;
      if (sample.size() < (passed ? passesSampled : failuresSampled)) {
        sample.push_back(number);
      }
    }
    const bool hasEnough = ++surveyed >= failuresSampled + passesSampled &&
                           (!hasHalted || failing_.size() == failuresSampled);
    if (hasEnough || work_ > mostWorkOfSurvey) {
      return;
    }
  }
}

bool TapeTrials::haltsSoon(std::size_t number) {
  run_.start(test(number).input);
  return run_.runUntil(std::min(demands_.stepLimit, stepsOfShortRun));
}

bool TapeTrials::passesAsWritten(std::size_t number) {
  const auto& input = test(number).input;
  const auto early = std::min(demands_.stepLimit, stepsBeforeProof);
  run_.start(input);
  if (!run_.runUntil(early)) {
    work_ += workOfProofStep * early;
    if (turing::proveEndless(table_.machine(), input, early)) {
      return false;
    }
    run_.runUntil(demands_.stepLimit);
  }
  usualSteps_[number] = run_.halted() ? run_.steps() : 0;
  return hasRightTape(number);
}

bool TapeTrials::hasRightTape(std::size_t number) {
  const auto& one = test(number);
  work_ += workOfRun + workOfLetter * one.input.size() + run_.steps();
  if (!run_.halted()) {
    return false;
  }
  const auto tape = run_.tape();
  if (tape == one.expected()) {
    return true;
  }
  work_ += workOfRun + workOfLetter * tape.size();
  return demands_.accepts(one, tape);
}

bool TapeTrials::passes(std::size_t number, Wait wait, const Filler& fill) {
  const auto usual = usualSteps_[number] * patience_ * (wait == Wait::Long ? longWaitFactor : 1);
  const auto limit = wait == Wait::Whole ? demands_.stepLimit : std::min(demands_.stepLimit, usual);
  run_.start(test(number).input);
  while (run_.runUntil(limit) && fill && fill(run_.cell())) {
    work_ += workOfFilling;
  }
  return hasRightTape(number);
}

std::optional<std::size_t> TapeTrials::firstRefuter() {
  for (const auto number : refuters_) {
    if (!passes(number, Wait::Long)) {
      return number;
    }
  }
  for (std::size_t number = 0; number < casesAsked(); ++number) {
    if (!passes(number, Wait::Whole)) {
      return number;
    }
  }
  return std::nullopt;
}

bool TapeTrials::holds(const RuleChange& change) {
  table_.apply(change);
  work_ += workOfRun + 2 * table_.changedCells().size();
  bool held = passes(target_, Wait::Short);
  if (const auto refuter = held ? firstRefuter() : std::nullopt) {
    putFirst(*refuter);
    held = false;
  }
  table_.restore();
  return held;
}

std::size_t TapeTrials::failuresMendedBy(const RuleChange& change) {
  table_.apply(change);
  const auto mended = std::ranges::count_if(
      failing_, [&](std::size_t number) { return passes(number, Wait::Long); });
  table_.restore();
  return static_cast<std::size_t>(mended);
}

void TapeTrials::putFirst(std::size_t number) {
  if (const auto found = std::ranges::find(refuters_, number); found != refuters_.end()) {
    std::rotate(refuters_.begin(), found, found + 1);
  } else {
    refuters_.insert(refuters_.begin(), number);
  }
}

void TapeTrials::askOnlyFor(const std::vector<std::size_t>& numbers) {
  target_ = numbers.at(0);
  refuters_ = numbers;
  refuters_.insert(refuters_.end(), passing_.begin(), passing_.end());
  asksAll_ = false;
}

}  // namespace grader::explain_turing
