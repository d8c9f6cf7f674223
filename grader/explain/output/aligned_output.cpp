#include "grader/explain/output/aligned_output.hpp"

#include <algorithm>

#include "grader/explain/output/own_wording.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {

AlignedOutput::AlignedOutput(const Subject& subject, const Mismatch& mismatch)
    : subject_(subject),
      mismatch_(mismatch),
      alignment_(align(mismatch.answers, mismatch.parting, mismatch.seams(),
                       mismatch.numbersInWording())) {}

const Written* AlignedOutput::ownWriteOf(std::size_t at) const {
  const auto* write = mismatch_.writeOf(at);
  return write != nullptr && subject_.file(write->print->file) != nullptr ? write : nullptr;
}

const Written* AlignedOutput::writeToBlame(const Change& change) const {
  const bool startsLine = lineStart(mismatch_.answers.got, change.begin) == change.begin;
  const bool belongsBefore = change.kind == Change::Kind::Missing && change.begin > 0 &&
                             (!startsLine || change.wanted.starts_with('\n'));
  return ownWriteOf(change.begin - (belongsBefore ? 1 : 0));
}

std::optional<Misprint> AlignedOutput::misprintAt(std::span<const Change> rest) const {
  const auto& first = rest.front();
  const auto* write = writeToBlame(first);
  if (write == nullptr) {
    return std::nullopt;
  }
  Misprint misprint{write, first.begin, {}, first.wanted, first.kind};
  auto end = first.end;
  for (const auto& change : rest.subspan(1)) {
    if (isOfNumber(first.kind) || isOfNumber(change.kind) || change.begin != end ||
        change.end > write->end) {
      break;
    }
    end = change.end;
    misprint.wanted += change.wanted;
  }
  misprint.given = mismatch_.got(first.begin, end);
  return misprint;
}

bool AlignedOutput::isWrongEachTime(const Written& write, bool butForTheLast) const {
  std::ptrdiff_t balance = butForTheLast ? 1 : 0;
  for (const auto& other : mismatch_.writes) {
    const auto isItsOwn = [&](const Change& change) {
      return change.begin <= other.end && change.end >= other.begin &&
             writeToBlame(change) == &other;
    };
    if (other.end <= alignment_.end && areOfOneStatement(other, write)) {
      balance += std::ranges::any_of(alignment_.changes, isItsOwn) ? 1 : -1;
    }
  }
  return balance > 0;
}

bool AlignedOutput::lacksNumbers() const {
  return std::ranges::any_of(alignment_.changes, [](const Change& change) {
    return change.kind == Change::Kind::Missing && holds(change.wanted, Token::Kind::Number);
  });
}

bool AlignedOutput::lacksOrAddsNumbers() const {
  return lacksNumbers() || std::ranges::any_of(alignment_.changes, [&](const Change& change) {
           const auto given = mismatch_.got(change.begin, change.end);
           return change.kind == Change::Kind::Extra && !holds(given, Token::Kind::Word) &&
                  holds(given, Token::Kind::Number);
         });
}

bool AlignedOutput::valuesAreRight() const {
  return !lacksOrAddsNumbers() &&
         std::ranges::count(alignment_.changes, Change::Kind::Value, &Change::kind) == 0;
}

}  // namespace grader
