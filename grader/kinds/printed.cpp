#include "grader/kinds/printed.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/comparison.hpp"

namespace grader {

void PrintedKind::readKeys(const yaml::Node& /*root*/, Problem& problem) {
  keepsEveryByte_ = problem.comparison.mode == Comparison::Mode::ByteForByte;
}

std::string PrintedKind::normalInput(std::string_view input) const {
  return keepsEveryByte_ ? std::string(input) : normalText(input);
}

std::string PrintedKind::normalAnswer(std::string_view /*input*/, std::string_view answer) const {
  return answerIn(answer);
}

std::string PrintedKind::normalPiece(std::string_view piece, bool /*isSymbol*/,
                                     bool& /*inString*/) const {
  return tidied(piece);
}

bool PrintedKind::sameAnswer(const Comparison& how, const Case& test,
                             std::string_view answer) const {
  return sameText(test.expected(), tidied(answer), how);
}

std::string PrintedKind::answerIn(std::string_view output) const {
  return tidied(keepsEveryByte_ ? output : withoutLastLineEnds(output));
}

std::string PrintedKind::tidied(std::string_view answer) const {
  return keepsEveryByte_ ? std::string(answer) : withUnixLineEnds(answer);
}

std::string PrintedKind::comparableText(const std::string& answer) const {
  const auto tokens = words(answer);
  return keepsEveryByte_ ? answer : joined({tokens.begin(), tokens.end()}, " ");
}

}  // namespace grader
