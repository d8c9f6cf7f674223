#include "grader/run/difference/naming.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/run/difference/plain_text.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t mostBytesToCompare = 1U << 20U;

std::vector<std::string_view> sortedParts(std::vector<std::string_view> parts) {
  std::ranges::sort(parts);
  return parts;
}

class DifferenceNamer {
 public:
  DifferenceNamer(const Answers& answers, Parting parting)
      : answers_(answers), expected_(answers.expected), got_(answers.got), at_(parting) {}

  std::optional<Message> ofValue() const {
    if (!expected_.starts_with('[') || !got_.starts_with('[')) {
      return std::nullopt;
    }
    if (sortedParts(contentOf(expected_)) == sortedParts(contentOf(got_)) &&
        contentOf(expected_) != contentOf(got_) && !contains(expected_, "\"")) {
      return Message("the values are right, but in another order");
    }
    if (wordAt(answers_, got_, at_.got).empty() ||
        wordAt(answers_, expected_, at_.expected).empty()) {
      return Message("a list has the wrong length");
    }
    return firstWords();
  }

  Message ofText() const {
    if (isPrinted() && isAllBlanks(got_) && !isAllBlanks(expected_)) {
      return Message("nothing is printed");
    }
    if (answers_.spacingCounts() &&
        (expected_ == answers_.got + "\n" || got_ == answers_.expected + "\n")) {
      return got_.size() < expected_.size()
                 ? Message("only the last line end is missing")
                 : Message("there is just one line end too many, at the end");
    }
    if (answers_.how.extract || expected_.size() + got_.size() > mostBytesToCompare) {
      return firstWords();
    }
    if (const auto slight = slightDifference()) {
      const bool isOfGap = words(expected_).size() != words(got_).size() || startsInGap();
      return Message("{}: {}", *slight, firstWords(isOfGap));
    }
    if (const auto prompt = promptBeforeAnswer(); !prompt.empty()) {
      return Message("the answer is right, but it comes after a prompt or other extra text: \"{}\"",
                     quotable(prompt));
    }
    if (const auto order = otherOrder()) {
      return *order;
    }
    if (const auto whole = wholeLines()) {
      return *whole;
    }
    return firstWords();
  }

 private:
  bool isPrinted() const { return answers_.form == Answers::Form::Printed; }
  bool isInAnyOrder() const { return answers_.how.mode == Comparison::Mode::AnyOrder; }

  /// Its words and numbers.
  static std::vector<std::string_view> contentOf(std::string_view text) {
    std::vector<std::string_view> content;
    for (const auto& token : tokensOf(text)) {
      if (token.kind > Token::Kind::Sign) {
        content.push_back(token.text);
      }
    }
    return content;
  }

  bool sameAfter(const auto& change) const {
    return sameText(change(expected_), change(got_), answers_.how);
  }

  bool sameTokensBut(bool (*differ)(std::string_view, std::string_view)) const {
    const auto counted = [&](std::string_view text) {
      auto tokens = tokensOf(text);
      std::erase_if(tokens, [&](const Token& token) {
        return token.kind == Token::Kind::Space && !answers_.spacingCounts();
      });
      return tokens;
    };
    return std::ranges::equal(counted(expected_), counted(got_), [&](Token wanted, Token given) {
      return answers_.sameWord(wanted.text, given.text) ||
             (wanted.kind == Token::Kind::Number && differ(wanted.text, given.text));
    });
  }

  std::optional<Message> slightDifference() const {
    const auto inCapitals = [](std::string_view text) { return upperCased(text); };
    if (sameAfter(withoutInvisibles)) {
      return Message("only an invisible character differs");
    }
    if (sameAfter(withoutColours)) {
      return Message("only a terminal's colour codes differ");
    }
    if (sameAfter(withoutAccents)) {
      return Message("only an accent differs");
    }
    if (sameAfter(withDecimalPoints)) {
      return Message("only the decimal mark differs");
    }
    if (sameAfter(withoutBlanks)) {
      return Message("only the spacing differs");
    }
    if (sameAfter(inCapitals)) {
      return Message("only the letter case differs");
    }
    if (sameAfter([&](std::string_view text) { return withoutBlanks(inCapitals(text)); })) {
      return Message("only the spacing and the letter case differ");
    }
    if (sameTokensBut(differInDecimals)) {
      return Message("only the number of decimals differs");
    }
    if (sameTokensBut(differInZeros)) {
      return Message("only the zeros before a number differ");
    }
    // A drawing or an expression is made of its signs.
    const auto isPunctuation = [](std::string_view text) {
      return std::ranges::all_of(tokensOf(text), [](const Token& token) {
        return token.kind != Token::Kind::Sign || contains(".,:;!?'\"()[]", token.text);
      });
    };
    if (const auto content = contentOf(got_); !content.empty() && content == contentOf(expected_) &&
                                              isPunctuation(got_) && isPunctuation(expected_)) {
      return Message("only the punctuation differs");
    }
    return std::nullopt;
  }

  /// One word more, such as "not", makes another answer and no prompt.
  std::string_view promptBeforeAnswer() const {
    const auto wanted = words(expected_);
    const auto given = words(got_);
    if (!isPrinted() || wanted.empty() || given.size() < wanted.size() ||
        !std::equal(wanted.rbegin(), wanted.rend() - 1, given.rbegin(),
                    [&](auto one, auto other) { return answers_.sameWord(one, other); })) {
      return "";
    }
    const auto first = given[given.size() - wanted.size()];
    const auto shared = std::min(first.size(), wanted.front().size());
    const auto before = got_.substr(0, first.data() + first.size() - shared - got_.data());
    const auto prompt = trimmed(before);
    const bool looksLikeOne =
        holds(prompt, Token::Kind::Word) &&
        (contains(":?>=", prompt.substr(prompt.size() - 1)) || words(prompt).size() > 2);
    const auto last = tokensOf(first).back();
    const bool cutsNumber = last.kind == Token::Kind::Number && last.text.size() > shared;
    return looksLikeOne && !cutsNumber &&
                   answers_.sameWord(wanted.front(), first.substr(first.size() - shared))
               ? prompt
               : "";
  }

  std::optional<Message> otherOrder() const {
    if (isInAnyOrder()) {
      return std::nullopt;
    }
    if (sortedParts(lines(expected_)) == sortedParts(lines(got_))) {
      return Message("the lines are right, but in another order");
    }
    if (sortedParts(words(expected_)) == sortedParts(words(got_))) {
      return Message("the values are right, but in another order");
    }
    return std::nullopt;
  }

  /// At the end of the output, that it stops early or goes on says more.
  std::optional<Message> wholeLines() const {
    if (!isPrinted() || isInAnyOrder() || isAllBlanks(got_.substr(at_.got)) ||
        isAllBlanks(expected_.substr(at_.expected))) {
      return std::nullopt;
    }
    if (const auto extra = linesAdded(got_, expected_); !extra.empty()) {
      return extra.size() == 1 ? Message("the line \"{}\" is one too many", quotable(extra[0]))
                               : Message("there are {} lines too many; the first is \"{}\"",
                                         extra.size(), quotable(extra[0]));
    }
    if (const auto lost = linesAdded(expected_, got_); !lost.empty()) {
      return lost.size() == 1 ? Message("the line \"{}\" is missing", quotable(lost[0]))
                              : Message("{} lines are missing; the first is \"{}\"", lost.size(),
                                        quotable(lost[0]));
    }
    return std::nullopt;
  }

  /// A word, or a space with the word after it.
  std::string shownAt(std::string_view text, std::size_t at) const {
    const auto start = std::min(text.find_first_not_of(blanks, at), text.size());
    const auto word = wordAt(answers_, text, start);
    const auto same =
        commonStart(wordAt(answers_, expected_, at_.expected), wordAt(answers_, got_, at_.got));
    if (constexpr std::size_t longWord = 30; same > longWord) {
      return "…" + quotable(word.substr(characterStart(word, same - (longWord / 3))));
    }
    return quotable(text.substr(at, start + word.size() - at));
  }

  static bool endsAt(std::string_view text, std::size_t at, std::string_view otherRest) {
    return at == text.size() || (isAllBlanks(text.substr(at)) && !isAllBlanks(otherRest));
  }

  bool startsInGap() const {
    return wordAt(answers_, expected_, at_.expected).empty() ||
           wordAt(answers_, got_, at_.got).empty();
  }

  /// From the word before a wrong gap to the word after it, since a gap alone is hard to read.
  std::string shownAround(std::string_view text, std::size_t at) const {
    constexpr std::size_t mostBefore = 15;
    const auto differs = at + commonStart(expected_.substr(at_.expected), got_.substr(at_.got));
    auto from = at;
    if (startsInGap()) {
      const auto start = lineStart(text, at);
      from = start + trimmedEnd(text.substr(start, at - start)).find_last_of(blanks) + 1;
    }
    from = characterStart(text, std::max(from, differs - std::min(differs, mostBefore)));
    const auto end = text.find_first_of(blanks, text.find_first_not_of(blanks, differs));
    return quotable(text.substr(0, end).substr(from));
  }

  Message firstWords(bool withNeighbours = false) const {
    const auto wantedRest = expected_.substr(at_.expected);
    const auto givenRest = got_.substr(at_.got);
    const auto line = lineNumberAt(got_, at_.got);
    if (isPrinted() && endsAt(got_, at_.got, wantedRest)) {
      return isInAnyOrder() ? Message("the line \"{}\" is missing", firstLineOf(wantedRest))
                            : Message("the output stops early, where \"{}\" should follow",
                                      firstLineOf(wantedRest));
    }
    if (isPrinted() && endsAt(expected_, at_.expected, givenRest)) {
      return isInAnyOrder() ? Message("the line \"{}\" is one too many", firstLineOf(givenRest))
                            : Message("the output should end, but goes on with \"{}\"",
                                      firstLineOf(givenRest));
    }
    const auto shown = [&](std::string_view text, std::size_t at) {
      return withNeighbours ? shownAround(text, at) : shownAt(text, at);
    };
    const auto given = shown(got_, at_.got);
    const auto wanted = shown(expected_, at_.expected);
    return isPrinted() ? Message("line {} of the output has \"{}\" where \"{}\" is expected", line,
                                 given, wanted)
                       : Message("it has \"{}\" where \"{}\" is expected", given, wanted);
  }

  static std::string firstLineOf(std::string_view rest) {
    return quotable(isAllBlanks(rest) ? rest : trimmedEnd(lineAround(trimmed(rest), 0)));
  }

  const Answers& answers_;
  std::string_view expected_;
  std::string_view got_;
  Parting at_;
};

}  // namespace

std::optional<Message> nameOfDifference(const Answers& answers, Parting parting) {
  const DifferenceNamer namer(answers, parting);
  return answers.form == Answers::Form::Value ? namer.ofValue() : namer.ofText();
}

}  // namespace grader
