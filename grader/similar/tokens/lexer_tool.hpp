#pragma once

#include <string>
#include <vector>

#include "grader/model/source_file.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/similar/tokens/token.hpp"

namespace grader::similar {

/// A program around a language's own lexer. It reads texts from stdin, each after its length, and
/// writes each token's kind, begin and end. All are 32-bit numbers in the machine's byte order.
struct LexerTool {
  std::vector<std::string> command;
  std::vector<SourceFile> files;
};

/// `script` is a path from this folder.
LexerTool scriptLexer(const std::string& script, const std::vector<std::string>& options = {});

/// One run in the sandbox for all the texts. Throws DiagnosticError if the tool fails.
std::vector<Tokens> runLexer(const LexerTool& tool, const Texts& texts, sandbox::Sandbox& sandbox);

}  // namespace grader::similar
