#include "grader/explain/output/misfits.hpp"

#include <algorithm>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/misprint.hpp"
#include "grader/explain/output/own_wording.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

class MisfitFinder {
 public:
  MisfitFinder(const Mismatch& mismatch, const AlignedOutput& aligned, const RightWording& right,
               const Evidence& evidence)
      : mismatch_(mismatch), aligned_(aligned), right_(right), evidence_(evidence) {}

  std::optional<Suspect> run() const {
    const auto* first = aligned_.ownWriteOf(0);
    if (first != nullptr && startsWithBlank(*first)) {
      return blame(*first, mismatch_.got(0, 1));
    }
    if (first != nullptr && repeatsTheAnswer(*first)) {
      return Suspect{first->print->file, first->print->line,
                     Message("this prints an answer again and again, where one is expected")};
    }
    for (const auto& write : mismatch_.writes) {
      if (write.end > aligned_.end()) {
        break;
      }
      if (aligned_.ownWriteOf(write.begin) != nullptr && isRemark(write)) {
        return blame(write, mismatch_.textOf(write));
      }
    }
    return std::nullopt;
  }

 private:
  Suspect blame(const Written& write, std::string_view extra) const {
    return {write.print->file, write.print->line,
            whatIsWrong({&write, write.begin, extra, ""}, mismatch_), true};
  }

  /// A separator before every item. One that is printed by itself is for a loop to count.
  bool startsWithBlank(const Written& write) const {
    const auto text = mismatch_.textOf(write);
    return mismatch_.answers.spacingCounts() && !right_.mayStartWithBlank() &&
           isAllBlanks(text.substr(0, 1)) && !isAllBlanks(text) &&
           write.print->wording.value_or("").starts_with(text.front());
  }

  /// It stands in the loop that works the answer out. Whole numbers that run together may be the
  /// digits of one.
  bool repeatsTheAnswer(const Written& write) const {
    const auto shape = right_.shapeOf(trimmed(mismatch_.answers.expected));
    const auto isAnAnswer = [&](const Written& other) {
      const auto text = mismatch_.textOf(other);
      return areOfOneStatement(write, other) && right_.shapeOf(trimmed(text)) == shape &&
             (isAllBlanks(text.substr(text.size() - 1)) || contains(text, "."));
    };
    return mismatch_.writes.size() > 1 && right_.isAlwaysWordedAlike() &&
           std::ranges::all_of(mismatch_.writes, isAnAnswer);
  }

  /// Words of no right answer, which every case gets beside what other statements print.
  bool isRemark(const Written& write) const {
    const auto tokens = tokensOf(mismatch_.textOf(write));
    const auto word = std::ranges::find(tokens, Token::Kind::Word, &Token::kind);
    const auto isRight = [&](const Token& token) {
      return token.kind == Token::Kind::Word && right_.has(token.text);
    };
    const auto hasIt = [&](const FailedCase& other) { return contains(other.got, word->text); };
    const auto isAnswer = [&](const Written& other) {
      const auto text = mismatch_.textOf(other);
      return !areOfOneStatement(write, other) && !isAllBlanks(text) && right_.has(text);
    };
    return evidence_.passed == 0 && word != tokens.end() && spellsToken(write, *word) &&
           std::ranges::none_of(tokens, isRight) &&
           std::ranges::all_of(evidence_.failures, hasIt) &&
           std::ranges::any_of(mismatch_.writes, isAnswer);
  }

  const Mismatch& mismatch_;
  const AlignedOutput& aligned_;
  const RightWording& right_;
  const Evidence& evidence_;
};

}  // namespace

std::optional<Suspect> misfitIn(const Mismatch& mismatch, const AlignedOutput& aligned,
                                const RightWording& right, const Evidence& evidence) {
  return MisfitFinder(mismatch, aligned, right, evidence).run();
}

}  // namespace grader
