#include "grader/explain/output/wording_suspect.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/aligned_output.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/leftover.hpp"
#include "grader/explain/output/misfits.hpp"
#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/misprint.hpp"
#include "grader/explain/output/other_branch.hpp"
#include "grader/explain/output/own_texts.hpp"
#include "grader/explain/output/own_wording.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/explain/output/wording_judge.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr double leastLikelyEnding = 0.1;

/// Empty if there is none.
std::string_view firstWordOf(std::string_view text) {
  const auto tokens = tokensOf(text);
  const auto found = std::ranges::find(tokens, Token::Kind::Word, &Token::kind);
  return found != tokens.end() ? found->text : std::string_view();
}

/// Its first word, or else its first sign. Empty if there is neither.
std::string_view tellingPartOf(std::string_view text) {
  const auto tokens = tokensOf(text);
  const auto sign = std::ranges::find(tokens, Token::Kind::Sign, &Token::kind);
  return holds(text, Token::Kind::Word) || sign == tokens.end() ? firstWordOf(text) : sign->text;
}

class MiswordingFinder {
 public:
  MiswordingFinder(const Subject& subject, const Failure& failure, const Evidence& evidence,
                   const Mismatch& mismatch, EditorMaker makeEditor)
      : subject_(subject),
        failure_(failure),
        makeEditor_(makeEditor),
        evidence_(evidence),
        mismatch_(mismatch),
        got_(mismatch.answers.got),
        expected_(mismatch.answers.expected),
        aligned_(subject, mismatch),
        right_(subject, failure, mismatch),
        judge_(subject, evidence, mismatch, aligned_, right_) {}

  std::optional<Miswording> run() const {
    if (const auto first = firstMisprint()) {
      return blame(*first, aligned_.valuesAreRight());
    }
    if (mismatch_.answers.how.extract) {
      return std::nullopt;
    }
    if (const auto* write = leftoverIn(mismatch_, aligned_, right_, evidence_)) {
      return blame({write, write->begin, mismatch_.textOf(*write), ""}, aligned_.valuesAreRight());
    }
    if (auto text = wrongWordsInValue()) {
      return text;
    }
    if (const auto glued = missingSeparator()) {
      return blame(*glued, aligned_.valuesAreRight());
    }
    if (const auto line = lineOfNoRightAnswer()) {
      return blame(*line, /*isAll=*/false);
    }
    if (auto unended = missingLastLineEnd()) {
      return unended;
    }
    const auto misfit = misfitIn(mismatch_, aligned_, right_, evidence_);
    return misfit ? Miswording{*misfit} : spaceOfNoRightAnswer();
  }

 private:
  Miswording blame(const Misprint& misprint, bool isAll) const {
    const auto& print = *misprint.write->print;
    const auto line = subject_.line(print.file, print.line);
    // A format may be in a macro or a variable, or go on over several lines.
    if (const auto word = firstWordOf(misprint.given);
        !word.empty() && spellsToken(*misprint.write, {Token::Kind::Word, word}) &&
        !contains(line, word)) {
      if (auto found =
              blameText(misprint, OwnTexts(subject_, makeEditor_(subject_).get()), isAll)) {
        return *found;
      }
    } else if (const auto wording = print.wording.value_or("");
               !isAllBlanks(wording) && !misprint.given.empty() &&
               line.find_first_of("\"'") == std::string_view::npos) {
      const OwnTexts texts(subject_, makeEditor_(subject_).get());
      if (const auto* literal = texts.spelling(wording)) {
        return {{literal->file, literal->line, whatIsWrongInText(misprint), true}, isAll};
      }
    }
    return {{print.file, print.line, whatIsWrong(misprint, mismatch_), true}, isAll};
  }

  /// The literal that has the first wrong word or sign.
  std::optional<Miswording> blameText(const Misprint& misprint, const OwnTexts& texts,
                                      bool isAll) const {
    const auto word = tellingPartOf(misprint.given);
    const std::size_t begin = word.data() - got_.data();
    const auto end = begin + word.size();
    const auto* literal = texts.sourceOf(mismatch_, begin, end);
    // A sign alone, such as '\0', may be spelt for any other purpose.
    if (literal == nullptr ||
        (!holds(word, Token::Kind::Word) &&
         (begin == 0 || texts.sourceOf(mismatch_, begin - 1, end) != literal))) {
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
        aligned_.changes().empty() ? std::nullopt : aligned_.misprintAt(aligned_.changes());
    if (!misprint) {
      return std::nullopt;
    }
    const auto given = tellingPartOf(misprint->given);
    const auto wanted = firstWordOf(misprint->wanted);
    const bool isExtra = isAllBlanks(misprint->wanted) && evidence_.passed == 0;
    if (given.empty() || spellsToken(*misprint->write, {Token::Kind::Word, given}) ||
        (wanted.empty() && !isExtra) || right_.has(given) || !right_.isFixed(given) ||
        !right_.isFixed(wanted) || judge_.mayBeAnotherBranch(*misprint)) {
      return std::nullopt;
    }
    const OwnTexts texts(subject_, makeEditor_(subject_).get());
    return texts.spell(wanted) ? std::nullopt
                               : blameText(*misprint, texts, aligned_.valuesAreRight());
  }

  /// A separator after each value cannot give a right line, whatever the values are.
  std::optional<Miswording> spaceOfNoRightAnswer() const {
    const auto end = std::min(got_.find('\n', mismatch_.parting.got), got_.size());
    const auto* write = end > 0 && got_[end - 1] == ' ' ? aligned_.ownWriteOf(end - 1) : nullptr;
    if (write == nullptr || mismatch_.answers.how.mode != Comparison::Mode::ByteForByte ||
        right_.hasSpaceAtEndOfLine() || write->end != end ||
        !holds(mismatch_.textOf(*write), Token::Kind::Number) ||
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
    for (auto rest = aligned_.changes(); !rest.empty(); rest = rest.subspan(1)) {
      if (auto misprint = aligned_.misprintAt(rest); misprint && judge_.isWording(*misprint)) {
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
    for (auto rest = aligned_.changes(); !rest.empty(); rest = rest.subspan(1)) {
      auto misprint = aligned_.misprintAt(rest);
      if (!misprint || !misprint->given.empty() || misprint->wanted.size() != 1 ||
          !isAllBlanks(misprint->wanted)) {
        break;
      }
      const auto& write = *misprint->write;
      const auto* next = mismatch_.writeOf(misprint->begin);
      if (next != nullptr && next != &write && areOfOneStatement(write, *next) &&
          holds(mismatch_.textOf(write), Token::Kind::Number) &&
          !write.print->wording.value_or("").empty() &&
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
    const auto* write = aligned_.ownWriteOf(start);
    if (write == nullptr || write->end < start + line.size() || isAllBlanks(line) ||
        !isAllItsOwnWording(mismatch_, *write) ||
        (mismatch_.answers.spacingCounts() ? right_.hasLine(line) : right_.has(line)) ||
        tookAnotherBranch(subject_, evidence_, mismatch_, right_)) {
      return std::nullopt;
    }
    // After a separator, more values were meant to follow.
    if (line.ends_with(' ') && wanted.starts_with(line)) {
      return std::nullopt;
    }
    const bool isExtra = std::ranges::count(lines(got_.substr(start)), wanted) > 0;
    return Misprint{write, start, line, std::string(isExtra ? "" : wanted)};
  }

  /// That is a fault whatever else is.
  std::optional<Miswording> missingLastLineEnd() const {
    const auto* write = got_.empty() ? nullptr : aligned_.ownWriteOf(got_.size() - 1);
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

  const Subject& subject_;
  const Failure& failure_;
  EditorMaker makeEditor_;
  const Evidence& evidence_;
  const Mismatch& mismatch_;
  std::string_view got_;
  std::string_view expected_;
  AlignedOutput aligned_;
  RightWording right_;
  WordingJudge judge_;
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
  return MiswordingFinder(subject, failure, evidence, *mismatch, makeEditor).run();
}

}  // namespace grader
