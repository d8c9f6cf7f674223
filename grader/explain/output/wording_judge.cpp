#include "grader/explain/output/wording_judge.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/format.hpp"
#include "grader/explain/output/other_branch.hpp"
#include "grader/explain/output/own_wording.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

bool sharesMostWords(std::string_view text, std::string_view with) {
  const auto others = tokensOf(with);
  std::ptrdiff_t balance = 0;
  for (const auto& token : tokensOf(text)) {
    if (token.kind == Token::Kind::Word) {
      balance += std::ranges::count(others, token.text, &Token::text) > 0 ? 1 : -1;
    }
  }
  return balance > 0;
}

}  // namespace

WordingJudge::WordingJudge(const Subject& subject, const Evidence& evidence,
                           const Mismatch& mismatch, const AlignedOutput& aligned,
                           const RightWording& right)
    : subject_(subject),
      evidence_(evidence),
      mismatch_(mismatch),
      aligned_(aligned),
      right_(right),
      got_(mismatch.answers.got),
      expected_(mismatch.answers.expected) {}

bool WordingJudge::isWording(const Misprint& misprint) const {
  if (isOfNumber(misprint.kind)) {
    return isWrongNotation(misprint) || lacksDecimals(misprint);
  }
  if (isAllBlanks(misprint.given)) {
    return isAllBlanks(misprint.wanted) ? isWrongLayout(misprint) : lacksWords(misprint);
  }
  return hasWrongWords(misprint) || isLastSeparator(misprint) || showsBrackets(misprint);
}

/// A list that is printed whole, where its items are expected.
bool WordingJudge::showsBrackets(const Misprint& misprint) const {
  const auto first = misprint.given.substr(0, 1);
  return contains("[({", first) && isAllBlanks(misprint.wanted) && !right_.has(first) &&
         aligned_.valuesAreRight();
}

/// The statement is right for some numbers, and another was to print this one's zero.
bool WordingJudge::isPaddedByHand(const Written& write) const {
  return std::ranges::adjacent_find(mismatch_.writes, [&](const Written& one, const Written& next) {
           return mismatch_.textOf(one) == "0" && !areOfOneStatement(one, write) &&
                  spellsToken(one, {Token::Kind::Number, "0"}) && areOfOneStatement(next, write);
         }) != mismatch_.writes.end();
}

/// `%d` cannot print the expected number, whatever its value.
bool WordingJudge::lacksDecimals(const Misprint& misprint) const {
  const auto wording = misprint.write->print->wording.value_or("");
  const auto slots = parseFormat(wording, Marking::Percent).slots;
  return evidence_.passed == 0 && !mismatch_.answers.how.hasTolerance() &&
         decimalsOf(misprint.wanted) > 0 && !slots.empty() && !contains(wording, ".") &&
         std::ranges::all_of(slots, &FormatSlot::isBareInteger) && !aligned_.lacksOrAddsNumbers();
}

bool WordingJudge::isWrongNotation(const Misprint& misprint) const {
  const auto given = decimalsOf(misprint.given);
  const auto wanted = decimalsOf(misprint.wanted);
  const bool isSameNumber = misprint.kind == Change::Kind::Notation;
  if (misprint.end() > misprint.write->end ||
      (given == wanted && isPaddedByHand(*misprint.write))) {
    return false;
  }
  if (mismatch_.answers.how.hasTolerance()) {
    return isSameNumber && given > 0 && given < wanted;
  }
  const auto wording = misprint.write->print->wording.value_or("");
  const auto slots = parseFormat(wording, Marking::Percent).slots;
  if (given != wanted && std::ranges::any_of(slots, &FormatSlot::hasDecimals)) {
    const bool dropsZeros =
        std::ranges::any_of(slots, [](const FormatSlot& slot) { return slot.type.ends_with('g'); });
    return isSameNumber || (given > 0 && wanted > 0 && !dropsZeros);
  }
  if (given == wanted) {
    // Unless it was meant for two values, of which one is a zero too many.
    return isSameNumber && (misprint.given.size() < misprint.wanted.size() || slots.size() < 2 ||
                            spellsToken(*misprint.write, {Token::Kind::Number, "0"}));
  }
  // Otherwise `3.0` for `3` comes from the type of a value.
  return isSameNumber && wanted > 0 &&
         (given > wanted ||
          parseNumber<double>(misprint.given) == parseNumber<double>(misprint.wanted));
}

/// A separator after every item leaves one too many at the end of the line.
bool WordingJudge::isLastSeparator(const Misprint& misprint) const {
  const auto& write = *misprint.write;
  const auto end = misprint.end();
  const bool endsLine = end == got_.size() || got_[end] == '\n';
  return endsLine && end == write.end && !misprint.given.empty() && misprint.begin > write.begin &&
         misprint.given.find_first_not_of(" \t,;") == std::string_view::npos &&
         isAllBlanks(misprint.wanted) &&
         write.print->wording.value_or("").ends_with(misprint.given);
}

/// How many spaces a drawing has is for its loops to decide, not for what prints each.
bool WordingJudge::isCountOfSpaces(const Misprint& misprint) const {
  const auto& write = *misprint.write;
  const auto before = mismatch_.got(lineStart(got_, misprint.begin), misprint.begin);
  const auto isSpaces = [](std::string_view text) {
    return text.find_first_not_of(' ') == std::string_view::npos;
  };
  const bool isIndentation =
      isSpaces(before) && (expected_.starts_with(' ') || contains(expected_, "\n "));
  return isSpaces(mismatch_.textOf(write)) && isSpaces(misprint.wanted) &&
         (isIndentation || misprint.given.empty());
}

bool WordingJudge::isWrongLayout(const Misprint& misprint) const {
  const auto& write = *misprint.write;
  if (isLastSeparator(misprint)) {
    return true;
  }
  const bool breaksLine = misprint.given == "\n" && misprint.wanted == " ";
  const bool isOfLines = misprint.given == "\n" || misprint.wanted == "\n";
  const bool isLastOverlooked = isOfLines && areOfOneStatement(write, mismatch_.writes.back()) &&
                                mismatch_.answers.how.mode != Comparison::Mode::ByteForByte;
  if (!aligned_.isWrongEachTime(write, /*butForTheLast=*/breaksLine || isLastOverlooked) ||
      isCountOfSpaces(misprint)) {
    return false;
  }
  // A wrong value may be of another width, but it makes no line of its own.
  if (!aligned_.valuesAreRight()) {
    return isOfLines && !aligned_.lacksOrAddsNumbers() && isAllItsOwnWording(mismatch_, write);
  }
  return (isOfLines && misprint.end() == write.end) || !printsWordsOfOthers(mismatch_, write) ||
         (!misprint.given.empty() && spellsToken(write, {Token::Kind::Space, misprint.given}));
}

bool WordingJudge::lacksWords(const Misprint& misprint) const {
  const auto& write = *misprint.write;
  const auto& wanted = misprint.wanted;
  const bool isWholeLine =
      lines(trimmed(wanted)).size() > 1 || wanted.starts_with('\n') ||
      (wanted.ends_with('\n') && misprint.begin == lineStart(got_, misprint.begin));
  const bool isInItsOwnWords =
      holds(mismatch_.textOf(write), Token::Kind::Word) && !printsWordsOfOthers(mismatch_, write);
  // Signs that come in a value, as those of a drawing or a list do, are missing from that value.
  const bool isOfValue =
      !holds(wanted, Token::Kind::Word) && !isInItsOwnWords &&
      std::ranges::any_of(tokensOf(mismatch_.textOf(write)), [&](const Token& token) {
        return token.kind == Token::Kind::Sign && !spellsToken(write, token);
      });
  const bool hasEmptyValue =
      isAllBlanks(mismatch_.textOf(write)) &&
      !parseFormat(write.print->wording.value_or(""), Marking::Percent).slots.empty();
  return !isWholeLine && !isOfValue && !hasEmptyValue &&
         !right_.hasLine(lineAround(got_, misprint.begin)) && right_.isFixed(wanted) &&
         (isInItsOwnWords || right_.recurs(wanted)) && aligned_.isWrongEachTime(write);
}

bool WordingJudge::hasWrongWords(const Misprint& misprint) const {
  const auto& write = *misprint.write;
  const auto text = mismatch_.textOf(write);
  const bool isExtraNumber = misprint.wanted.empty() && !holds(misprint.given, Token::Kind::Word) &&
                             holds(misprint.given, Token::Kind::Number);
  const bool isInSentence =
      isExtraNumber && holds(text, Token::Kind::Word) && !printsWordsOfOthers(mismatch_, write);
  // Such as `nan`, which is no wording of the statement's.
  const bool replacesValue = !misprint.wanted.empty() &&
                             std::ranges::any_of(tokensOf(misprint.given), [&](const Token& token) {
                               return token.kind == Token::Kind::Word && !spellsToken(write, token);
                             });
  return !replacesValue && !right_.has(text) &&
         spellsSomeOf(write, isInSentence ? text : misprint.given) && !mayBeAnotherBranch(misprint);
}

bool WordingJudge::mayBeAnotherBranch(const Misprint& misprint) const {
  const auto wanted = lineAround(expected_, mismatch_.parting.expected);
  const auto text = mismatch_.textOf(*misprint.write);
  const bool onlyAdds = std::ranges::all_of(
      aligned_.changes(), [](const Change& change) { return isAllBlanks(change.wanted); });
  const bool isNearly =
      sharesMostWords(wanted, text) ||
      (misprint.kind == Change::Kind::Alike &&
       asciiLowerCased(std::string(misprint.given)) == asciiLowerCased(misprint.wanted));
  const bool keepsItsNumbers = holds(wanted, Token::Kind::Number) && !aligned_.lacksNumbers();
  return !onlyAdds && !isNearly && !keepsItsNumbers &&
         tookAnotherBranch(subject_, evidence_, mismatch_, right_);
}

}  // namespace grader
