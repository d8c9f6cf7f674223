#pragma once

#include "grader/similar/tokens/lexer_tool.hpp"

namespace grader::similar {

/// See languages/java/tools/ReadTokens.java.
LexerTool javaLexer();

}  // namespace grader::similar
