#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

constexpr std::string_view blanks = " \t\r\n\v\f";

/// The least part of an output that a reader would call right or wrong.
struct Token {
  enum class Kind { Space, Sign, Word, Number };

  Kind kind = Kind::Sign;
  std::string_view text;
};

/// The first `most`. Each space and each sign is one, and a number has its minus and its decimals.
std::vector<Token> tokensOf(std::string_view text, std::size_t most = std::string_view::npos);
bool holds(std::string_view text, Token::Kind kind);
bool isAllBlanks(std::string_view text);
std::string withoutBlanks(std::string_view text);
/// `at`, or before it if that is inside a character of UTF-8.
std::size_t characterStart(std::string_view text, std::size_t at);
/// Where the line that holds `at` starts.
std::size_t lineStart(std::string_view text, std::size_t at);
/// That line, without its end.
std::string_view lineAround(std::string_view text, std::size_t at);

std::size_t decimalsOf(std::string_view number);
/// Whether one number is the other, rounded to fewer decimals.
bool differInDecimals(std::string_view one, std::string_view other);
/// Whether one number is the other with zeros in front.
bool differInZeros(std::string_view one, std::string_view other);

/// On one line, with all that cannot be seen but a plain space as an escape, such as `\t`.
std::string spelledOut(std::string_view text);
/// The same, of no more than a sentence has room for.
std::string quotable(std::string_view text);

}  // namespace grader
