#include "grader/similar/tokens/lexer_tool.hpp"

#include <cstring>

#include "grader/base/embedded.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/sandbox/box.hpp"

namespace grader::similar {
namespace {

constexpr sandbox::Quota lexerQuota{Duration(30'000), Duration(60'000), mebibytes(1536),
                                    mebibytes(128)};

struct WrittenToken {
  TokenKind kind;
  std::uint32_t begin;
  std::uint32_t end;
};

std::string lexerInput(const Texts& texts) {
  std::string input;
  for (const auto text : texts) {
    const auto length = static_cast<std::uint32_t>(text.size());
    input.append(reinterpret_cast<const char*>(&length), sizeof length).append(text);
  }
  return input;
}

/// Stops at the first token that cannot be one of these texts'.
std::vector<Tokens> tokensWritten(std::string_view output, const Texts& texts) {
  std::vector<Tokens> all;
  Tokens tokens;
  for (WrittenToken one{}; output.size() >= sizeof one && all.size() < texts.size();
       output.remove_prefix(sizeof one)) {
    std::memcpy(&one, output.data(), sizeof one);
    const auto text = texts[all.size()];
    if (one.kind > TokenKind::End || one.begin > one.end || one.end > text.size()) {
      break;
    }
    if (one.kind == TokenKind::End) {
      all.emplace_back().swap(tokens);
    } else {
      tokens.push_back(
          {one.kind, std::string(text.substr(one.begin, one.end - one.begin)), one.begin, one.end});
    }
  }
  return all;
}

}  // namespace

LexerTool scriptLexer(const std::string& script, const std::vector<std::string>& options) {
  const auto embedded = [](const std::string& name) {
    return std::string(embeddedFile("similar/tokens/" + name));
  };
  LexerTool tool{
      {"python3", "-EsB", "-Wignore", "lexer.py"},
      {{"lexer.py", embedded(script)}, {"token_output.py", embedded("token_output.py")}}};
  tool.command.insert(tool.command.end(), options.begin(), options.end());
  return tool;
}

std::vector<Tokens> runLexer(const LexerTool& tool, const Texts& texts, sandbox::Sandbox& sandbox) {
  const auto outcome = sandbox::Box(sandbox, tool.files)
                           .run({.command = tool.command,
                                 .input = lexerInput(texts),
                                 .quota = lexerQuota,
                                 .folder = sandbox::filesFolder,
                                 .isTool = true});
  auto all = tokensWritten(outcome.out, texts);
  if (!outcome.succeeded() || all.size() != texts.size()) {
    throw DiagnosticError({Message("{} could not read the code to compare it; see `grader doctor`",
                                   tool.command.front()),
                           {},
                           excerpt(outcome.err)});
  }
  return all;
}

}  // namespace grader::similar
