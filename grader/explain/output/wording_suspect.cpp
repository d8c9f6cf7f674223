#include "grader/explain/output/wording_suspect.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/format.hpp"
#include "grader/explain/output/misprint.hpp"
#include "grader/explain/output/other_branch.hpp"
#include "grader/explain/output/own_texts.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr double leastLikelyEnding = 0.1;

bool isAllBlanks(std::string_view text) {
  return trimmed(text).empty();
}

/// Empty if there is none.
std::string_view firstWordOf(std::string_view text) {
  const auto tokens = tokensOf(text);
  const auto found = std::ranges::find(tokens, Token::Kind::Word, &Token::kind);
  return found != tokens.end() ? found->text : std::string_view();
}

bool isOfNumber(Change::Kind kind) {
  return kind == Change::Kind::Notation || kind == Change::Kind::Value;
}

bool areOfOneStatement(const Written& one, const Written& other) {
  return one.print->line == other.print->line && one.print->file == other.print->file &&
         one.print->wording == other.print->wording;
}

/// Whether the statement has the token in its own text, and was not given it as a value.
bool spellsToken(const Written& write, const Token& token) {
  const auto format = parseFormat(write.print->wording.value_or(""), Marking::Percent);
  return contains(joined(format.texts, " "), token.text) ||
         (token.text == "\\" && contains(write.print->wording.value_or(""), token.text));
}

bool spellsSomeOf(const Written& write, std::string_view text) {
  return std::ranges::any_of(tokensOf(text), [&](const Token& token) {
    return (token.kind == Token::Kind::Word || token.kind == Token::Kind::Sign) &&
           spellsToken(write, token);
  });
}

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

class WordingJudge {
 public:
  WordingJudge(const Subject& subject, const Failure& failure, const Evidence& evidence,
               const Mismatch& mismatch, EditorMaker makeEditor)
      : subject_(subject),
        failure_(failure),
        makeEditor_(makeEditor),
        evidence_(evidence),
        mismatch_(mismatch),
        got_(mismatch.answers.got),
        expected_(mismatch.answers.expected),
        alignment_(align(mismatch.answers, mismatch.parting, mismatch.seams(),
                         mismatch.numbersInWording())),
        right_(subject, failure, mismatch) {}

  std::optional<Miswording> run() const {
    if (const auto first = firstMisprint()) {
      return blame(*first, valuesAreRight());
    }
    if (mismatch_.answers.how.extract) {
      return std::nullopt;
    }
    if (auto text = wrongWordsInValue()) {
      return text;
    }
    if (const auto glued = missingSeparator()) {
      return blame(*glued, valuesAreRight());
    }
    if (const auto line = lineOfNoRightAnswer()) {
      return blame(*line, /*isAll=*/false);
    }
    auto unended = missingLastLineEnd();
    return unended ? unended : spaceOfNoRightAnswer();
  }

 private:
  Miswording blame(const Misprint& misprint, bool isAll) const {
    const auto& print = *misprint.write->print;
    // A format may be in a macro or a variable, or go on over several lines.
    if (const auto word = firstWordOf(misprint.given);
        !word.empty() && spellsToken(*misprint.write, {Token::Kind::Word, word}) &&
        !contains(subject_.line(print.file, print.line), word)) {
      if (auto found =
              blameText(misprint, OwnTexts(subject_, makeEditor_(subject_).get()), isAll)) {
        return *found;
      }
    }
    return {{print.file, print.line, whatIsWrong(misprint, mismatch_), true}, isAll};
  }

  /// The literal that has the first wrong word.
  std::optional<Miswording> blameText(const Misprint& misprint, const OwnTexts& texts,
                                      bool isAll) const {
    const auto word = firstWordOf(misprint.given);
    const std::size_t begin = word.data() - got_.data();
    const auto* literal = texts.sourceOf(mismatch_, begin, begin + word.size());
    if (literal == nullptr) {
      return std::nullopt;
    }
    const auto& print = *misprint.write->print;
    const bool isItsLine = literal->line == print.line && literal->file == print.file;
    return Miswording{
        {literal->file, literal->line,
         isItsLine ? whatIsWrong(misprint, mismatch_) : whatIsWrongInText(misprint), true},
        isAll};
  }

  /// Words that a statement is given, as through `%s`. If the solution has the right ones too, it
  /// only chose wrongly.
  std::optional<Miswording> wrongWordsInValue() const {
    const auto misprint =
        alignment_.changes.empty() ? std::nullopt : misprintAt(alignment_.changes);
    if (!misprint) {
      return std::nullopt;
    }
    const auto given = firstWordOf(misprint->given);
    const auto wanted = firstWordOf(misprint->wanted);
    const bool isExtra = isAllBlanks(misprint->wanted) && evidence_.passed == 0;
    if (given.empty() || spellsToken(*misprint->write, {Token::Kind::Word, given}) ||
        (wanted.empty() && !isExtra) || right_.has(given) || !right_.isFixed(given) ||
        !right_.isFixed(wanted) || mayBeAnotherBranch(*misprint)) {
      return std::nullopt;
    }
    const OwnTexts texts(subject_, makeEditor_(subject_).get());
    return texts.spell(wanted) ? std::nullopt : blameText(*misprint, texts, valuesAreRight());
  }

  /// A separator after each value cannot give a right line, whatever the values are.
  std::optional<Miswording> spaceOfNoRightAnswer() const {
    const auto end = std::min(got_.find('\n', mismatch_.parting.got), got_.size());
    const auto* write = end > 0 && got_[end - 1] == ' ' ? ownWriteOf(end - 1) : nullptr;
    if (write == nullptr || mismatch_.answers.how.mode != Comparison::Mode::ByteForByte ||
        right_.hasSpaceAtEndOfLine() || write->end != end ||
        !holds(textOf(*write), Token::Kind::Number) ||
        !write->print->wording.value_or("").ends_with(' ')) {
      return std::nullopt;
    }
    // Another statement may have been meant to print the last value.
    if (words(lineAround(got_, mismatch_.parting.got)).size() <
        words(lineAround(expected_, mismatch_.parting.expected)).size()) {
      return std::nullopt;
    }
    return Miswording{{write->print->file, write->print->line, spaceAtEndOfLine()}};
  }

  /// A statement that runs many times cannot print it, so a new one must, after the last.
  Suspect placeForLastLineEnd(const Print& last) const {
    const auto editor = makeEditor_(subject_);
    for (const auto& added : editor ? editor->suggestedBy(failure_) : std::vector<Candidate>()) {
      if (added.kind == EditKind::Statement && added.likelihood >= leastLikelyEnding) {
        return {added.file, added.line,
                Message("the output lacks its last line end: print one here, after all the rest")};
      }
    }
    return {last.file, last.line,
            Message("this is the last statement to print, and no line end follows")};
  }

  std::optional<Misprint> firstMisprint() const {
    for (std::span rest(alignment_.changes); !rest.empty(); rest = rest.subspan(1)) {
      if (auto misprint = misprintAt(rest); misprint && isWording(*misprint)) {
        return misprint;
      }
      // The words around a wrong value may be wrong too, if they count.
      if (rest.front().kind != Change::Kind::Value || mismatch_.answers.how.extract) {
        break;
      }
    }
    return std::nullopt;
  }

  /// A statement in a loop, whose values run together.
  std::optional<Misprint> missingSeparator() const {
    for (std::span rest(alignment_.changes); !rest.empty(); rest = rest.subspan(1)) {
      auto misprint = misprintAt(rest);
      if (!misprint || !misprint->given.empty() || misprint->wanted.size() != 1 ||
          !isAllBlanks(misprint->wanted)) {
        break;
      }
      const auto& write = *misprint->write;
      const auto* next = mismatch_.writeOf(misprint->begin);
      if (next != nullptr && next != &write && areOfOneStatement(write, *next) &&
          holds(textOf(write), Token::Kind::Number) && !write.print->wording.value_or("").empty() &&
          withoutBlanks(got_) == withoutBlanks(expected_)) {
        return misprint;
      }
    }
    return std::nullopt;
  }

  /// Whatever its numbers are, the statement cannot print a line of any right answer.
  std::optional<Misprint> lineOfNoRightAnswer() const {
    const auto at = mismatch_.parting.got;
    const auto start = lineStart(got_, at);
    const auto line = lineAround(got_, at);
    const auto wanted = lineAround(expected_, mismatch_.parting.expected);
    const auto* write = ownWriteOf(start);
    if (write == nullptr || write->end < start + line.size() || isAllBlanks(line) ||
        !isAllItsOwnWording(*write) ||
        (mismatch_.answers.spacingCounts() ? right_.hasLine(line) : right_.has(line)) ||
        tookAnotherBranch(subject_, evidence_, mismatch_, right_)) {
      return std::nullopt;
    }
    const bool isExtra = std::ranges::count(lines(got_.substr(start)), wanted) > 0;
    return Misprint{write, start, line, std::string(isExtra ? "" : wanted)};
  }

  /// That is a fault whatever else is.
  std::optional<Miswording> missingLastLineEnd() const {
    const auto* write = got_.empty() ? nullptr : ownWriteOf(got_.size() - 1);
    if (write == nullptr || !mismatch_.answers.spacingCounts() || got_.ends_with('\n') ||
        !expected_.ends_with('\n') || lines(got_).size() != lines(expected_).size()) {
      return std::nullopt;
    }
    const bool isAll = expected_.substr(0, expected_.size() - 1) == got_;
    const auto times = std::ranges::count_if(
        mismatch_.writes, [&](const Written& other) { return areOfOneStatement(*write, other); });
    if (times > 1 && isAll) {
      return Miswording{placeForLastLineEnd(*write->print), true};
    }
    return times == 1 && words(got_).size() == words(expected_).size()
               ? std::optional(blame({write, got_.size(), "", "\n"}, isAll))
               : std::nullopt;
  }

  std::string_view textOf(const Written& write) const {
    return mismatch_.got(write.begin, write.end);
  }

  const Written* ownWriteOf(std::size_t at) const {
    const auto* write = mismatch_.writeOf(at);
    return write != nullptr && subject_.file(write->print->file) != nullptr ? write : nullptr;
  }

  const Written* writeToBlame(const Change& change) const {
    const bool startsLine = lineStart(got_, change.begin) == change.begin;
    const bool belongsBefore = change.kind == Change::Kind::Missing && change.begin > 0 &&
                               (!startsLine || change.wanted.starts_with('\n'));
    return ownWriteOf(change.begin - (belongsBefore ? 1 : 0));
  }

  std::optional<Misprint> misprintAt(std::span<const Change> changes) const {
    const auto& first = changes.front();
    const auto* write = writeToBlame(first);
    if (write == nullptr) {
      return std::nullopt;
    }
    Misprint misprint{write, first.begin, {}, first.wanted, first.kind};
    auto end = first.end;
    for (const auto& change : changes.subspan(1)) {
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

  bool isWording(const Misprint& misprint) const {
    if (isOfNumber(misprint.kind)) {
      return isWrongNotation(misprint);
    }
    if (isAllBlanks(misprint.given)) {
      return isAllBlanks(misprint.wanted) ? isWrongLayout(misprint) : lacksWords(misprint);
    }
    return hasWrongWords(misprint) || isLastSeparator(misprint) || showsBrackets(misprint) ||
           isNeverWanted(*misprint.write);
  }

  /// A list that is printed whole, where its items are expected.
  bool showsBrackets(const Misprint& misprint) const {
    const auto first = misprint.given.substr(0, 1);
    return contains("[({", first) && isAllBlanks(misprint.wanted) && !right_.has(first) &&
           valuesAreRight();
  }

  /// All else is right, and no case passes: it was left in from looking for another mistake.
  bool isNeverWanted(const Written& write) const {
    if (evidence_.passed > 0 || alignment_.end < got_.size() || mismatch_.answers.how.extract) {
      return false;
    }
    std::string rest;
    for (const auto& other : mismatch_.writes) {
      rest += areOfOneStatement(other, write) ? "" : textOf(other);
    }
    return !isAllBlanks(rest) && words(rest) == words(expected_) &&
           !(holds(textOf(write), Token::Kind::Word) && right_.has(textOf(write)));
  }

  bool printsWordsOfOthers(const Written& write) const {
    return std::ranges::any_of(tokensOf(textOf(write)), [&](const Token& token) {
      return token.kind == Token::Kind::Word && !spellsToken(write, token);
    });
  }

  /// But for some numbers, and always as many.
  bool isAllItsOwnWording(const Written& write) const {
    const auto format = parseFormat(write.print->wording.value_or(""), Marking::Percent);
    const auto text = withoutLastLineEnds(textOf(write));
    const auto bounds = format.match(textOf(write), 0);
    return bounds && bounds->back() >= text.size() &&
           std::ranges::all_of(format.slots, &FormatSlot::isNumber);
  }

  bool isWrongNotation(const Misprint& misprint) const {
    const auto given = decimalsOf(misprint.given);
    const auto wanted = decimalsOf(misprint.wanted);
    const bool isSameNumber = misprint.kind == Change::Kind::Notation;
    if (misprint.end() > misprint.write->end) {
      return false;
    }
    if (mismatch_.answers.how.hasTolerance()) {
      return isSameNumber && given > 0 && given < wanted;
    }
    const auto wording = misprint.write->print->wording.value_or("");
    const auto slots = parseFormat(wording, Marking::Percent).slots;
    if (given != wanted && std::ranges::any_of(slots, &FormatSlot::hasDecimals)) {
      const bool dropsZeros = std::ranges::any_of(
          slots, [](const FormatSlot& slot) { return slot.type.ends_with('g'); });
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

  /// If it is right at other times, the fault is in when it runs.
  bool isWrongEachTime(const Written& write, bool butForTheLast = false) const {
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

  /// A separator after every item leaves one too many at the end of the line.
  bool isLastSeparator(const Misprint& misprint) const {
    const auto& write = *misprint.write;
    const auto end = misprint.end();
    const bool endsLine = end == got_.size() || got_[end] == '\n';
    return endsLine && end == write.end && !misprint.given.empty() &&
           misprint.begin > write.begin &&
           misprint.given.find_first_not_of(" \t,;") == std::string_view::npos &&
           isAllBlanks(misprint.wanted) &&
           write.print->wording.value_or("").ends_with(misprint.given);
  }

  /// How many spaces a drawing has is for its loops to decide, not for what prints each.
  bool isCountOfSpaces(const Misprint& misprint) const {
    const auto& write = *misprint.write;
    const auto before = mismatch_.got(lineStart(got_, misprint.begin), misprint.begin);
    const auto isSpaces = [](std::string_view text) {
      return text.find_first_not_of(' ') == std::string_view::npos;
    };
    const bool isIndentation =
        isSpaces(before) && (expected_.starts_with(' ') || contains(expected_, "\n "));
    return isSpaces(textOf(write)) && isSpaces(misprint.wanted) &&
           (isIndentation || misprint.given.empty());
  }

  bool isWrongLayout(const Misprint& misprint) const {
    const auto& write = *misprint.write;
    if (isLastSeparator(misprint)) {
      return true;
    }
    const bool breaksLine = misprint.given == "\n" && misprint.wanted == " ";
    if (!isWrongEachTime(write, /*butForTheLast=*/breaksLine) || isCountOfSpaces(misprint)) {
      return false;
    }
    // A wrong value may be of another width, but it makes no line of its own.
    const bool isOfLines = misprint.given == "\n" || misprint.wanted == "\n";
    if (!valuesAreRight()) {
      return isOfLines && !lacksOrAddsNumbers() && isAllItsOwnWording(write);
    }
    return (isOfLines && misprint.end() == write.end) || !printsWordsOfOthers(write) ||
           (!misprint.given.empty() && spellsToken(write, {Token::Kind::Space, misprint.given}));
  }

  bool lacksWords(const Misprint& misprint) const {
    const auto& write = *misprint.write;
    const auto& wanted = misprint.wanted;
    const bool isWholeLine =
        lines(trimmed(wanted)).size() > 1 || wanted.starts_with('\n') ||
        (wanted.ends_with('\n') && misprint.begin == lineStart(got_, misprint.begin));
    const bool isInItsOwnWords =
        holds(textOf(write), Token::Kind::Word) && !printsWordsOfOthers(write);
    // Signs that come in a value, as those of a drawing or a list do, are missing from that value.
    const bool isOfValue = !holds(wanted, Token::Kind::Word) && !isInItsOwnWords &&
                           std::ranges::any_of(tokensOf(textOf(write)), [&](const Token& token) {
                             return token.kind == Token::Kind::Sign && !spellsToken(write, token);
                           });
    return !isWholeLine && !isOfValue && !right_.hasLine(lineAround(got_, misprint.begin)) &&
           right_.isFixed(wanted) && (isInItsOwnWords || right_.recurs(wanted)) &&
           isWrongEachTime(write);
  }

  bool hasWrongWords(const Misprint& misprint) const {
    const auto& write = *misprint.write;
    const auto text = textOf(write);
    const bool isExtraNumber = misprint.wanted.empty() &&
                               !holds(misprint.given, Token::Kind::Word) &&
                               holds(misprint.given, Token::Kind::Number);
    const bool isInSentence =
        isExtraNumber && holds(text, Token::Kind::Word) && !printsWordsOfOthers(write);
    // Such as `nan`, which is no wording of the statement's.
    const bool replacesValue =
        !misprint.wanted.empty() &&
        std::ranges::any_of(tokensOf(misprint.given), [&](const Token& token) {
          return token.kind == Token::Kind::Word && !spellsToken(write, token);
        });
    return !replacesValue && !right_.has(text) &&
           spellsSomeOf(write, isInSentence ? text : misprint.given) &&
           !mayBeAnotherBranch(misprint);
  }

  /// Not if it is nearly the expected sentence, or only comes beside the right answer.
  bool mayBeAnotherBranch(const Misprint& misprint) const {
    const auto wanted = lineAround(expected_, mismatch_.parting.expected);
    const auto text = textOf(*misprint.write);
    const bool onlyAdds = std::ranges::all_of(
        alignment_.changes, [](const Change& change) { return isAllBlanks(change.wanted); });
    const bool isNearly =
        sharesMostWords(wanted, text) ||
        (misprint.kind == Change::Kind::Alike &&
         asciiLowerCased(std::string(misprint.given)) == asciiLowerCased(misprint.wanted));
    const bool keepsItsNumbers = holds(wanted, Token::Kind::Number) && !lacksNumbers();
    return !onlyAdds && !isNearly && !keepsItsNumbers &&
           tookAnotherBranch(subject_, evidence_, mismatch_, right_);
  }

  bool lacksNumbers() const {
    return std::ranges::any_of(alignment_.changes, [](const Change& change) {
      return change.kind == Change::Kind::Missing && holds(change.wanted, Token::Kind::Number);
    });
  }

  bool lacksOrAddsNumbers() const {
    return lacksNumbers() || std::ranges::any_of(alignment_.changes, [&](const Change& change) {
             const auto given = mismatch_.got(change.begin, change.end);
             return change.kind == Change::Kind::Extra && !holds(given, Token::Kind::Word) &&
                    holds(given, Token::Kind::Number);
           });
  }

  bool valuesAreRight() const {
    return !lacksOrAddsNumbers() &&
           std::ranges::count(alignment_.changes, Change::Kind::Value, &Change::kind) == 0;
  }

  const Subject& subject_;
  const Failure& failure_;
  EditorMaker makeEditor_;
  const Evidence& evidence_;
  const Mismatch& mismatch_;
  std::string_view got_;
  std::string_view expected_;
  Alignment alignment_;
  RightWording right_;
};

}  // namespace

std::optional<Miswording> miswordingIn(const Subject& subject, const Failure& failure,
                                       const Watched& watched, const Evidence& evidence,
                                       EditorMaker makeEditor) {
  const auto mismatch = watched.prints.empty() || subject.problem().checker
                            ? std::nullopt
                            : mismatchOf(subject, failure, watched);
  if (!mismatch || mismatch->writes.empty()) {
    return std::nullopt;
  }
  return WordingJudge(subject, failure, evidence, *mismatch, makeEditor).run();
}

}  // namespace grader
