#include "grader/explain/native/out_of_bounds.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

bool hasWrongNumberOfValues(const Failure& failure) {
  const auto& check = failure.test.checks.at(failure.judgement.check);
  return check.name == stdoutCheck && check.match == Match::Compared &&
         words(failure.judgement.answer).size() != words(check.expected).size();
}

}  // namespace

std::optional<Suspect> OutOfBounds::readThatDecides() {
  return evidence_.first("read") && canPass() ? evidence_.first("index read") : std::nullopt;
}

std::optional<Suspect> OutOfBounds::ifItIsTheCause(const std::optional<Suspect>& fault) {
  if (!fault || evidence_.isSlip(*fault) || !evidence_.first("read write") || canPass()) {
    return fault;
  }
  return changesAnswer() && (!hasWrongNumberOfValues(failure_) || evidence_.prints(*fault))
             ? fault
             : std::nullopt;
}

const std::vector<Judgement>& OutOfBounds::withOtherValues() {
  constexpr std::array<std::uint8_t, 2> largeAndNegative{0x4B, 0xCB};
  if (withOtherValues_.empty() && evidence_.first("read") && !run_.wasStopped()) {
    for (const auto byte : largeAndNegative) {
      withOtherValues_.push_back(run_.again({.pastTheEnd = byte}));
    }
  }
  return withOtherValues_;
}

bool OutOfBounds::canPass() {
  return run_.judgement.passed() || std::ranges::any_of(withOtherValues(), &Judgement::passed);
}

bool OutOfBounds::changesAnswer() {
  return run_.differsFrom(failure_) ||
         std::ranges::any_of(withOtherValues(), [&](const Judgement& other) {
           return other.answer != failure_.judgement.answer;
         });
}

}  // namespace grader::native
