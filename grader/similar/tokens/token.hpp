#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grader::similar {

/// token_output.py and ReadTokens.java write these numbers.
enum class TokenKind : std::uint32_t {
  Fixed,  ///< A keyword, a number or punctuation.
  Name,
  Text,   ///< A string or a character, with its quotes.
  Break,  ///< What follows could be moved elsewhere, as a function can.
  End,    ///< Of a file, in a tool's output.
  Again,  ///< One more place where the token before it is written.
};

/// Whatever lies between a file's tokens counts as comment.
struct Token {
  TokenKind kind = TokenKind::Fixed;
  std::string spelling;
  std::uint32_t begin = 0;  ///< In bytes.
  std::uint32_t end = 0;
};

using Tokens = std::vector<Token>;
using Texts = std::vector<std::string_view>;

}  // namespace grader::similar
