#pragma once

#include <string_view>
#include <vector>

#include "grader/sandbox/sandbox.hpp"
#include "grader/similar/tokens/token.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

/// The tokens of each text, which need not compile. Throws if the language's lexer fails.
std::vector<Tokens> readTokens(const Syntax& syntax, const Texts& texts, sandbox::Sandbox& sandbox);

/// If not, its files are read as plain words.
bool hasLexer(const Syntax& syntax);

/// Words and marks, with no knowledge of the language.
Tokens plainTokens(std::string_view text, bool hashStartsComment);

}  // namespace grader::similar
