#include "grader/similar/tokens/readers.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

#include "grader/collect/matching/project_files.hpp"
#include "grader/collect/matching/tokens.hpp"
#include "grader/similar/tokens/java/lexer.hpp"
#include "grader/similar/tokens/lexer_tool.hpp"
#include "grader/similar/tokens/turing/machine_tokens.hpp"

namespace grader::similar {
namespace {

using Reader = std::function<std::vector<Tokens>(const Texts&, sandbox::Sandbox&)>;

Reader inBox(const LexerTool& tool) {
  return std::bind_front(runLexer, tool);
}

Reader oneByOne(const std::function<Tokens(std::string_view)>& read) {
  return [read](const Texts& texts, sandbox::Sandbox& /*sandbox*/) {
    std::vector<Tokens> all;
    std::ranges::transform(texts, std::back_inserter(all), read);
    return all;
  };
}

const std::map<std::string, Reader>& readersByLanguage() {
  static const std::map<std::string, Reader> rows{
      {"C", inBox(scriptLexer("native/clang_tokens.py", {"-xc", "-std=gnu17"}))},
      {"C++", inBox(scriptLexer("native/clang_tokens.py", {"-xc++", "-std=gnu++20"}))},
      {"Java", inBox(javaLexer())},
      {"Python", inBox(scriptLexer("python/python_tokens.py"))},
      {"Turing machines", oneByOne(machineTokens)},
  };
  return rows;
}

bool isPlainName(std::string_view word) {
  constexpr std::string_view usualKeywords =
      "and break case catch class const continue def do elif else elsif end false fn for foreach "
      "fun func function if in let my new not or return sub switch then true try unless until var "
      "when while";
  const bool isNumber = word.front() >= '0' && word.front() <= '9';
  return isNamePart(word.front()) && !isNumber && !isOneOf(word, usualKeywords);
}

}  // namespace

std::vector<Tokens> readTokens(const Syntax& syntax, const Texts& texts,
                               sandbox::Sandbox& sandbox) {
  const auto asWords = [&](std::string_view text) {
    return plainTokens(text, syntax.hashStartsComment);
  };
  return hasLexer(syntax) ? readersByLanguage().at(syntax.language)(texts, sandbox)
                          : oneByOne(asWords)(texts, sandbox);
}

bool hasLexer(const Syntax& syntax) {
  return readersByLanguage().contains(syntax.language);
}

Tokens plainTokens(std::string_view text, bool hashStartsComment) {
  Tokens tokens;
  for (const auto word : tokensOf(text, hashStartsComment)) {
    const auto begin = static_cast<std::uint32_t>(word.data() - text.data());
    tokens.push_back({isPlainName(word) ? TokenKind::Name : TokenKind::Fixed, std::string(word),
                      begin, begin + static_cast<std::uint32_t>(word.size())});
  }
  return tokens;
}

}  // namespace grader::similar
