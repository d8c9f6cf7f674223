#include "grader/collect/matching/outline.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/tokens.hpp"

namespace grader {
namespace {

bool isTypeWord(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

/// The token after the parameters, if the tokens after a name start with some.
std::string_view afterParameters(std::span<const std::string_view> after) {
  constexpr std::size_t longestParameterList = 200;
  if (after.empty() || after.front() != "(") {
    return {};
  }
  int depth = 0;
  for (std::size_t i = 0; i + 1 < std::min(after.size(), longestParameterList); ++i) {
    depth += static_cast<int>(after[i] == "(") - static_cast<int>(after[i] == ")");
    if (depth == 0) {
      return after[i + 1];
    }
  }
  return {};
}

bool startsBody(std::string_view token) {
  return token == "{" || token == "throws" || token == "const" || token == "noexcept";
}

/// `tokens` point into `text`.
std::vector<std::string> importsAmong(const std::vector<std::string_view>& tokens,
                                      std::string_view text, bool hashStartsComment) {
  std::vector<std::string> imports;
  std::size_t end = 0;
  for (const auto token : tokens) {
    const auto at = static_cast<std::size_t>(token.data() - text.data());
    if (at >= end && (token.starts_with("include") || token.starts_with("import") ||
                      token.starts_with("require") || (hashStartsComment && token == "use"))) {
      const auto start = text.rfind('\n', at) + 1;
      end = std::min(text.find('\n', at), text.size());
      const auto line = text.substr(start, end - start);
      imports.emplace_back(
          trimmed(line.substr(0, line.find(hashStartsComment ? " #" : " //", at - start))));
    }
  }
  return imports;
}

/// The classes and functions whose first word starts a line.
NameSet offersByIndent(const std::vector<std::string_view>& tokens, std::string_view text) {
  NameSet offers;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const auto first = i > 0 && tokens[i - 1] == "async" ? tokens[i - 1] : tokens[i];
    const auto at = static_cast<std::size_t>(first.data() - text.data());
    if ((tokens[i] == "def" || tokens[i] == "class") && (at == 0 || text[at - 1] == '\n')) {
      offers.emplace(tokens[i + 1]);
    }
  }
  return offers;
}

/// The class or function whose body follows `head`. `Stack<T>::pop` counts as `Stack`.
std::string_view nameDefinedBy(std::span<const std::string_view> head) {
  for (std::size_t i = 1; i < head.size(); ++i) {
    const auto next = i + 1 < head.size() ? head[i + 1] : ":";
    const bool isParameter = next == ">" || next == "," || next == "=" || next == ".";
    if ((isTypeWord(head[i - 1]) && !isTypeWord(head[i]) && !isParameter) ||
        (head[i - 1] == "struct" && next == ":")) {
      return head[i];
    }
  }
  auto at = std::ranges::find(head, "(") - head.begin();
  if (at == 0 || at == std::ssize(head)) {
    return {};
  }
  at -= at > 1 && head[at - 2] == "~" ? 2 : 1;
  if (at < 3 || head[at - 1] != ":" || head[at - 2] != ":") {
    return head[at];
  }
  const auto owner = head.first(at - 2);
  const auto arguments = std::find(owner.rbegin(), owner.rend() - 1, "<");
  return owner.back() == ">" && arguments + 1 != owner.rend() ? arguments[1] : owner.back();
}

/// Those outside all braces, but for a namespace's.
NameSet offersByBraces(const std::vector<std::string_view>& tokens) {
  NameSet offers;
  std::size_t depth = 0;
  auto start = tokens.begin();
  for (auto token = start; token != tokens.end(); ++token) {
    const std::span head(start, token);
    if (*token == "{" && depth > 0) {
      ++depth;
    } else if (*token == "{" && std::ranges::count(head, "namespace") == 0 &&
               (head.empty() || head.back() != "extern")) {
      offers.emplace(nameDefinedBy(head));
      depth = 1;
    } else if (*token == "}" && depth > 0) {
      --depth;
    }
    start = *token == ";" || *token == "{" || *token == "}" ? token + 1 : start;
  }
  offers.erase("");
  return offers;
}

std::string packageAmong(std::span<const std::string_view> tokens) {
  const auto end = std::ranges::find(tokens, ";");
  if (end == tokens.end() || tokens.front() != "package") {
    return {};
  }
  return joined({tokens.begin() + 1, end}, "");
}

/// `int count = 0;`, unlike `int f(void);`, `struct A {};` and `using namespace std;`.
bool haveOuterVariable(std::span<const std::string_view> tokens) {
  int depth = 0;
  bool isAlias = false;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const auto previous = tokens[i - 1];
    depth += static_cast<int>(previous == "{") - static_cast<int>(previous == "}");
    isAlias =
        previous == "using" || previous == "typedef" || (isAlias && (depth > 0 || previous != ";"));
    const bool endsOne = tokens[i] == ";" && previous != ")" && previous != "}";
    if (depth == 0 && !isAlias && (endsOne || tokens[i] == "=")) {
      return true;
    }
  }
  return false;
}

}  // namespace

Outline outlineOf(std::string_view text, bool hashStartsComment) {
  constexpr auto statements = std::to_array<std::string_view>(
      {"if", "for", "while", "switch", "catch", "try", "synchronized"});
  const auto tokens = tokensOf(text, hashStartsComment);
  Outline outline{.imports = importsAmong(tokens, text, hashStartsComment)};
  outline.offers = hashStartsComment ? offersByIndent(tokens, text) : offersByBraces(tokens);
  outline.offers.erase("main");
  outline.package = hashStartsComment ? "" : packageAmong(tokens);
  outline.hasVariables = haveOuterVariable(tokens);
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i] == "{") - static_cast<int>(tokens[i] == "}");
    if (!isNamePart(tokens[i].front()) || std::ranges::count(statements, tokens[i]) > 0) {
      continue;
    }
    if (!outline.mentions.contains(tokens[i])) {
      outline.mentions.emplace(tokens[i]);
    }
    const auto previous = i > 0 ? tokens[i - 1] : "";
    const auto next = afterParameters(std::span(tokens).subspan(i + 1));
    const bool isType = isTypeWord(previous);
    if (isType && depth <= 0) {
      outline.types.emplace(tokens[i]);
    }
    if (isType || previous == "def" || previous == "function" ||
        (previous != "new" && startsBody(next))) {
      outline.definitions.emplace(tokens[i]);
    } else if (next == ";" && depth == 0 && previous != "=") {
      outline.prototypes.emplace(tokens[i]);
    }
  }
  return outline;
}

}  // namespace grader
