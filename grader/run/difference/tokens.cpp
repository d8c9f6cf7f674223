#include "grader/run/difference/tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

bool isDigit(char symbol) {
  return symbol >= '0' && symbol <= '9';
}

bool isLetter(char symbol) {
  return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') ||
         static_cast<unsigned char>(symbol) > 0x7F;
}

/// An accent that is apart from its letter, or a Cyrillic letter in a Latin word.
bool passesForAnother(std::u32string_view text, std::size_t at) {
  const auto isLatin = [&](std::size_t index) {
    return index < text.size() && text[index] < 0x80 && isLetter(static_cast<char>(text[index]));
  };
  const bool isAccent = text[at] >= U'\u0300' && text[at] <= U'\u036F';
  const bool isCyrillic = text[at] >= U'\u0400' && text[at] <= U'\u04FF';
  const bool followsEscape = at >= 2 && text[at - 2] == U'\\';
  return isAccent || (isCyrillic && ((isLatin(at - 1) && !followsEscape) || isLatin(at + 1)));
}

Token tokenAt(std::string_view text, std::size_t at) {
  const auto is = [&](std::size_t index, auto test) {
    return index < text.size() && test(text[index]);
  };
  const auto past = [&](std::size_t index, auto test) {
    while (is(index, test)) {
      ++index;
    }
    return index;
  };
  const bool isMinus = text[at] == '-' && is(at + 1, isDigit) && !is(at - 1, isDigit);
  if (isMinus || isDigit(text[at])) {
    auto end = past(at + 1, isDigit);
    if (is(end + 1, isDigit) && text[end] == '.') {
      end = past(end + 1, isDigit);
    }
    return {Token::Kind::Number, text.substr(at, end - at)};
  }
  if (isLetter(text[at])) {
    return {Token::Kind::Word, text.substr(at, past(at, isLetter) - at)};
  }
  const auto one = text.substr(at, 1);
  return {contains(blanks, one) ? Token::Kind::Space : Token::Kind::Sign, one};
}

}  // namespace

std::vector<Token> tokensOf(std::string_view text, std::size_t most) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < text.size() && tokens.size() < most;) {
    at += tokens.emplace_back(tokenAt(text, at)).text.size();
  }
  return tokens;
}

bool holds(std::string_view text, Token::Kind kind) {
  return std::ranges::count(tokensOf(text), kind, &Token::kind) > 0;
}

bool isAllBlanks(std::string_view text) {
  return trimmed(text).empty();
}

std::string withoutBlanks(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, [](char symbol) { return blanks.find(symbol) != std::string_view::npos; });
  return rest;
}

std::size_t characterStart(std::string_view text, std::size_t at) {
  const auto least = at - std::min<std::size_t>(at, 3);
  while (at > least && at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) {
    --at;
  }
  return at;
}

std::size_t lineStart(std::string_view text, std::size_t at) {
  return text.substr(0, at).rfind('\n') + 1;
}

std::string_view lineAround(std::string_view text, std::size_t at) {
  return text.substr(0, text.find('\n', at)).substr(lineStart(text, at));
}

std::size_t decimalsOf(std::string_view number) {
  const auto point = number.find('.');
  return point == std::string_view::npos ? 0 : number.size() - point - 1;
}

bool differInDecimals(std::string_view one, std::string_view other) {
  const auto first = parseNumber<double>(one);
  const auto second = parseNumber<double>(other);
  if (!first || !second || decimalsOf(one) == decimalsOf(other)) {
    return false;
  }
  const auto fewest = static_cast<double>(std::min(decimalsOf(one), decimalsOf(other)));
  constexpr double halfAndNoise = 0.5001;
  // `2` for `2.4` is seldom rounded: it comes of dividing integers.
  const auto allowed = fewest > 0 ? halfAndNoise * std::pow(10.0, -fewest) : 0;
  return std::abs(*first - *second) <= allowed;
}

bool differInZeros(std::string_view one, std::string_view other) {
  const auto number = parseNumber<long double>(one);
  return one.size() != other.size() && decimalsOf(one) == decimalsOf(other) && number &&
         *number == parseNumber<long double>(other) &&
         one.starts_with('-') == other.starts_with('-');
}

std::string spelledOut(std::string_view text) {
  std::string escaped(text);
  for (const auto& [symbol, escape] :
       {std::pair{"\\", "\\\\"}, {"\"", "\\\""}, {"\t", "\\t"}, {"\r", "\\r"}}) {
    escaped = replaced(escaped, symbol, escape);
  }
  std::string spelt;
  const auto symbols = toCodePoints(printable(escaped));
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    const auto symbol = symbols[at];
    spelt += (symbol != ' ' && isSpace(symbol)) || passesForAnother(symbols, at)
                 ? fmt::format("\\u{:04x}", static_cast<std::uint32_t>(symbol))
                 : toUtf8({&symbol, 1});
  }
  return spelt;
}

std::string quotable(std::string_view text) {
  constexpr std::size_t mostBytes = 40;
  return spelledOut(text.substr(0, characterStart(text, mostBytes))) +
         (text.size() > mostBytes ? "…" : "");
}

}  // namespace grader
