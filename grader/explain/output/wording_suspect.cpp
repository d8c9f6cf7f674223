#include "grader/explain/output/wording_suspect.hpp"

#include <algorithm>
#include <span>
#include <string>
#include "grader/base/text/strings.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/format.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/run/difference/tokens.hpp"
#include <array>

namespace grader {
namespace {

/// Changes that touch each other, within one write.
struct Slip {
  const Written& write;
  std::size_t begin = 0;
  std::string_view given;
  std::string wanted;
  Change::Kind kind = Change::Kind::Missing;  ///< Of the first.
};

bool isBlank(std::string_view text) { return trimmed(text).empty(); }

Message whatIsWrong(const Slip& slip) {
  if (slip.given.empty()) {
    return slip.wanted == "\n" ? Message("a line end is missing from what this prints")
                               : Message("\"{}\" is missing from what this prints", quotable(slip.wanted));
  }
  if (slip.wanted.empty()) {
    return slip.given == "\n" ? Message("this prints a line end that is not expected")
                              : Message("this prints \"{}\", which is not expected", quotable(slip.given));
  }
  return Message("this prints \"{}\" where \"{}\" is expected", quotable(slip.given), quotable(slip.wanted));
}

class WordingJudge {
 public:
  WordingJudge(const Subject& subject, const Failure& failure, const Mismatch& mismatch,
               bool passesSomeCases)
      : subject_(subject),
        mismatch_(mismatch),
        alignment_(align(mismatch.answers, mismatch.parting, mismatch.seams())),
        right_(subject, failure, mismatch),
        passesSomeCases_(passesSomeCases) {}

  std::optional<Miswording> run() const {
    for (std::span rest(alignment_.changes); !rest.empty(); rest = rest.subspan(1)) {
      const auto slip = slipAt(rest);
      if (slip && isWording(*slip)) {
        const auto& print = *slip->write.print;
        return Miswording{{print.file, print.line, whatIsWrong(*slip), true}, valuesAreRight()};
      }
      // The words around a wrong value may be wrong too.
      if (rest.front().kind != Change::Kind::Value) {
        break;
      }
    }
    return std::nullopt;
  }

 private:
  std::string_view textOf(const Written& write) const { return mismatch_.got(write.begin, write.end); }

  const Written* writeToBlame(const Change& change) const {
    const bool startsLine = lineStart(mismatch_.answers.got, change.begin) == change.begin;
    const bool belongsBefore = change.kind == Change::Kind::Missing && change.begin > 0 &&
                               (!startsLine || change.wanted.starts_with('\n'));
    return mismatch_.writeOf(change.begin - (belongsBefore ? 1 : 0));
  }

  std::optional<Slip> slipAt(std::span<const Change> changes) const {
    const auto& first = changes.front();
    const auto* write = writeToBlame(first);
    if (write == nullptr || subject_.file(write->print->file) == nullptr) {
      return std::nullopt;
    }
    Slip slip{*write, first.begin, {}, {}, first.kind};
    auto end = first.begin;
    for (const auto& change : changes) {
      const bool isNumber = change.kind == Change::Kind::Notation || change.kind == Change::Kind::Value;
      if (&change != &first && (isNumber || change.begin != end || change.end > write->end)) {
        break;
      }
      end = change.end;
      slip.wanted += change.wanted;
      if (isNumber) {
        break;
      }
    }
    slip.given = mismatch_.got(first.begin, end);
    return slip;
  }

  bool isWording(const Slip& slip) const {
    if (slip.kind == Change::Kind::Notation || slip.kind == Change::Kind::Value) {
      return isWrongNotation(slip);
    }
    if (isBlank(slip.given) && isBlank(slip.wanted)) {
      return isWrongLayout(slip);
    }
    return isBlank(slip.given) ? lacksWords(slip) : hasWrongWords(slip) || isLastSeparator(slip);
  }

  bool spells(const Written& write, const Token& token) const {
    const auto& print = *write.print;
    const bool onItsLine = (token.kind == Token::Kind::Word || !print.wording) &&
                           contains(subject_.line(print.file, print.line), token.text);
    // A letter alone may be from a name or a conversion.
    const auto fixed = joined(parseFormat(print.wording.value_or(""), Marking::Percent).texts, " ");
    return contains(fixed, token.text) || (onItsLine && token.text.size() > 1);
  }

  bool spellsSomeOf(const Written& write, std::string_view text) const {
    return std::ranges::any_of(tokensOf(text), [&](const Token& token) {
      return (token.kind == Token::Kind::Word || token.kind == Token::Kind::Sign) && spells(write, token);
    });
  }

  bool printsWordsOfOthers(const Written& write) const {
    return std::ranges::any_of(tokensOf(textOf(write)), [&](const Token& token) {
      return token.kind == Token::Kind::Word && !spells(write, token);
    });
  }

  bool isWrongNotation(const Slip& slip) const {
    const auto wording = slip.write.print->wording.value_or("");
    const bool setsDecimals = std::ranges::any_of(std::array{Marking::Percent, Marking::Braces}, [&](Marking marking) {
      return std::ranges::any_of(parseFormat(wording, marking).slots, &FormatSlot::hasDecimals);
    });
    const auto given = decimalsOf(slip.given);
    const auto wanted = decimalsOf(slip.wanted);
    if (slip.begin + slip.given.size() > slip.write.end) {
      return false;
    }
    if (setsDecimals && given != wanted) {
      return slip.kind == Change::Kind::Notation || (given > 0 && wanted > 0 && !contains(wording, "g"));
    }
    // Otherwise `3.0` for `3`, and `2` for `2.4`, come from the type of a value.
    const bool isEqual = parseNumber<double>(slip.given) == parseNumber<double>(slip.wanted);
    return slip.kind == Change::Kind::Notation && (given == wanted || (wanted > 0 && (given > wanted || isEqual)));
  }

  /// If it is right at other times, the fault is in when it runs.
  bool isWrongEachTime(const Written& write) const {
    std::size_t times = 0;
    std::size_t wrong = 0;
    for (const auto& other : mismatch_.writes) {
      if (other.end <= alignment_.end && other.print->line == write.print->line &&
          other.print->file == write.print->file && other.print->wording == write.print->wording) {
        ++times;
        wrong += std::ranges::any_of(alignment_.changes, [&](const Change& change) {
          return change.begin <= other.end && change.end >= other.begin && writeToBlame(change) == &other;
        }) ? 1 : 0;
      }
    }
    return 2 * wrong > times;
  }

  /// A separator after every item leaves one too many at the end of the line.
  bool isLastSeparator(const Slip& slip) const {
    const auto end = slip.begin + slip.given.size();
    const std::string_view got = mismatch_.answers.got;
    const bool endsLine = end == got.size() || got[end] == '\n';
    return endsLine && end == slip.write.end && !slip.given.empty() && slip.begin > slip.write.begin &&
           slip.given.find_first_not_of(" \t,;") == std::string_view::npos && isBlank(slip.wanted) &&
           slip.write.print->wording.value_or("").ends_with(slip.given);
  }

  bool isWrongLayout(const Slip& slip) const {
    const bool isLineEnd = slip.begin + slip.given.size() == slip.write.end &&
                           (slip.given == "\n" || slip.wanted == "\n");
    return isLastSeparator(slip) ||
           (valuesAreRight() && isWrongEachTime(slip.write) && (isLineEnd || !printsWordsOfOthers(slip.write)));
  }

  bool lacksWords(const Slip& slip) const {
    const auto line = lineAround(mismatch_.answers.got, slip.begin);
    const bool isWholeLine = lines(trimmed(slip.wanted)).size() > 1 || slip.wanted.starts_with('\n') ||
                             (slip.wanted.ends_with('\n') && slip.begin == lineStart(mismatch_.answers.got, slip.begin));
    const bool isInItsOwnWords = holds(textOf(slip.write), Token::Kind::Word) && !printsWordsOfOthers(slip.write);
    return !isWholeLine && !right_.hasLine(line) && right_.isFixed(slip.wanted) &&
           (isInItsOwnWords || right_.recurs(slip.wanted)) && isWrongEachTime(slip.write);
  }

  bool hasWrongWords(const Slip& slip) const {
    const auto text = textOf(slip.write);
    const bool isNumber = !holds(slip.given, Token::Kind::Word) && holds(slip.given, Token::Kind::Number);
    const auto telling = isNumber && slip.wanted.empty() && holds(text, Token::Kind::Word) &&
                                 !printsWordsOfOthers(slip.write) ? text : slip.given;
    return !right_.has(text) && spellsSomeOf(slip.write, telling) && !mayBeAnotherBranch(slip);
  }

  /// A sentence that no case expects, such as "invalid input", may still be right for some input.
  bool mayBeAnotherBranch(const Slip& slip) const {
    if (!passesSomeCases_ || slip.kind == Change::Kind::Alike) {
      return false;
    }
    const auto expected = trimmed(lineAround(mismatch_.answers.expected, mismatch_.parting.expected));
    const auto tokens = tokensOf(expected);
    const auto isIn = [&](std::string_view text) {
      return std::ranges::all_of(tokens, [&](const Token& token) {
        return token.kind != Token::Kind::Word || contains(text, token.text);
      });
    };
    const auto statement = std::string(textOf(slip.write));
    const bool hasWords = holds(expected, Token::Kind::Word);
    return hasWords ? !isIn(statement) && isIn(subject_.file(slip.write.print->file)->bytes)
                    : !valuesAreRight();
  }

  bool valuesAreRight() const {
    return std::ranges::none_of(alignment_.changes, [&](const Change& change) {
      const auto given = mismatch_.got(change.begin, change.end);
      const bool isLoneNumber = change.kind == Change::Kind::Extra && !holds(given, Token::Kind::Word) &&
                                holds(given, Token::Kind::Number);
      return change.kind == Change::Kind::Value || isLoneNumber ||
             (change.kind == Change::Kind::Missing && holds(change.wanted, Token::Kind::Number));
    });
  }

  const Subject& subject_;
  const Mismatch& mismatch_;
  Alignment alignment_;
  RightWording right_;
  bool passesSomeCases_;
};

}  // namespace

std::optional<Miswording> miswordingIn(const Subject& subject, const Failure& failure,
                                       const Watched& watched, bool passesSomeCases) {
  const auto mismatch = watched.prints.empty() || subject.problem().checker
                            ? std::nullopt
                            : mismatchOf(subject, failure, watched);
  if (!mismatch || mismatch->writes.empty()) {
    return std::nullopt;
  }
  return WordingJudge(subject, failure, *mismatch, passesSomeCases).run();
}

}  // namespace grader
