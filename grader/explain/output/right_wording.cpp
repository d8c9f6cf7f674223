#include "grader/explain/output/right_wording.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t mostLearntAnswers = 300;
constexpr std::size_t mostLearntBytes = 2000;
constexpr char betweenTokens = '\x1f';

}  // namespace

RightWording::RightWording(const Subject& subject, const Failure& failure, const Mismatch& mismatch)
    : answers_(mismatch.answers), input_(failure.test.input) {
  const std::string_view own = answers_.expected;
  const auto parting = mismatch.parting.expected;
  learn(own.substr(lineStart(own, parting - std::min(parting, mostLearntBytes / 2))));
  for (const auto& group : subject.suite.groups()) {
    for (const auto& test : group.cases) {
      for (const auto& check : test.checks) {
        if (check.match == Match::Compared && test.label() != failure.test.label() &&
            shapes_.size() < mostLearntAnswers) {
          learn(answers_.form == Answers::Form::String ? unquoted(check.expected) : check.expected);
        }
      }
    }
  }
}

bool RightWording::has(std::string_view text) const {
  const auto shape = shapeOf(trimmed(text));
  return std::ranges::any_of(shapes_, [&](const auto& right) { return contains(right, shape); });
}

bool RightWording::hasLine(std::string_view line) const {
  return lines_.contains(shapeOf(line));
}

bool RightWording::isFixed(std::string_view text) const {
  const auto read = tokensOf(input_, mostLearntBytes);
  return std::ranges::all_of(tokensOf(text), [&](const Token& token) {
    const auto answers = words_.count(token.text);
    const bool isInMost = answers > 1 && 4 * answers > 3 * shapes_.size();
    return token.kind <= Token::Kind::Sign || isInMost ||
           (token.kind == Token::Kind::Word &&
            std::ranges::count(read, token.text, &Token::text) == 0);
  });
}

bool RightWording::recurs(std::string_view text) const {
  return std::ranges::all_of(tokensOf(text), [&](const Token& token) {
    return token.kind == Token::Kind::Space ||
           words_.count(token.text) >= std::min<std::size_t>(2, shapes_.size());
  });
}

std::string RightWording::shapeOf(std::string_view text) const {
  std::string shape{betweenTokens};
  for (const auto& [kind, spelling] : tokensOf(text)) {
    if (kind != Token::Kind::Space || answers_.spacingCounts()) {
      shape.append(kind == Token::Kind::Number ? "0" : spelling) += betweenTokens;
    }
  }
  return answers_.how.ignoreCase ? upperCased(shape) : shape;
}

void RightWording::learn(std::string_view answer) {
  hasSpaceAtEndOfLine_ = hasSpaceAtEndOfLine_ || answer.ends_with(' ') || contains(answer, " \n");
  answer = answer.substr(0, mostLearntBytes);
  mayStartWithBlank_ = mayStartWithBlank_ || answer.find_first_of(blanks) == 0;
  shapes_.push_back(shapeOf(answer));
  wordings_.insert(shapeOf(trimmed(answer)));
  for (const auto line : lines(answer)) {
    lines_.insert(shapeOf(line));
  }
  std::set<std::string> own;
  for (const auto& token : tokensOf(answer)) {
    if (token.kind != Token::Kind::Space) {
      own.emplace(token.text);
    }
  }
  words_.merge(own);
}

}  // namespace grader
