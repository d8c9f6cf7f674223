#include "grader/similar/measure/code.hpp"

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/tokens.hpp"

namespace grader::similar {
namespace {

using Names = std::unordered_set<std::string_view>;

/// FNV-1a, so that scores are the same with any standard library.
std::uint32_t hashOfWord(std::string_view word) {
  std::uint32_t hash = 0x811C9DC5U;
  for (const unsigned char byte : word) {
    hash = (hash ^ byte) * 0x01000193U;
  }
  return hash;
}

/// One file's tokens, and what their neighbours say about them.
class Reading {
 public:
  Reading(std::string_view text, const Tokens& tokens)
      : text_(text), tokens_(tokens), closing_(tokens.size(), tokens.size()) {
    pairBrackets("(", ")");
    pairBrackets("{", "}");
  }

  /// Only a name that is called and never defined is a library's, which nobody can rename.
  void addOwnNames(Names& names) const {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].kind == TokenKind::Name &&
          (!is(at + 1, {"("}) || is(at - 1, {"def", "class", "define", "fn", "func", "function"}) ||
           is(bodyOf(at), {"{"}))) {
        names.insert(tokens_[at].spelling);
      }
    }
  }

  /// Where each function starts, and where what follows it does.
  std::vector<bool> breaks() const {
    std::vector<bool> found(tokens_.size() + 2);
    found[0] = true;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].kind == TokenKind::Break) {
        found[at] = true;
      } else if (tokens_[at].kind == TokenKind::Name && is(at + 1, {"("})) {
        if (const auto body = bodyOf(at); is(body, {"{"})) {
          found[at] = true;
          found[closing_[body] + 1] = true;
        }
      }
    }
    return found;
  }

  /// How many tokens from `at` on can be added or left out at will.
  std::size_t optionalFrom(std::size_t at) const {
    if (isKeyword(at, {"import", "package", "using"}) ||
        (is(at, {"#"}) && is(at + 1, {"include", "pragma"})) ||
        (isKeyword(at, {"from"}) && is(at + 2, {"import"}))) {
      return restOfLine(at);
    }
    if (is(at, {"std"}) && is(at + 1, {"::"})) {
      return 2;
    }
    const bool isOptional =
        isKeyword(at, {"{", "}", "const", "final", "private", "protected", "public", "static"});
    return isOptional || tokens_[at].kind == TokenKind::Break ? 1 : 0;
  }

 private:
  bool is(std::size_t at, std::initializer_list<std::string_view> spellings) const {
    return at < tokens_.size() &&
           std::find(spellings.begin(), spellings.end(), tokens_[at].spelling) != spellings.end();
  }

  bool isKeyword(std::size_t at, std::initializer_list<std::string_view> spellings) const {
    return tokens_[at].kind == TokenKind::Fixed && is(at, spellings);
  }

  void pairBrackets(std::string_view opening, std::string_view closing) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].spelling == opening) {
        open.push_back(at);
      } else if (tokens_[at].spelling == closing && !open.empty()) {
        closing_[open.back()] = at;
        open.pop_back();
      }
    }
  }

  /// Where the brace would be if `name`, which a bracket follows, started a definition.
  std::size_t bodyOf(std::size_t name) const {
    auto at = closing_[name + 1] + 1;
    while (is(at, {"const", "noexcept", "override"})) {
      ++at;
    }
    while (is(at, {"throws", ",", "."}) && is(closing_[name + 1] + 1, {"throws"})) {
      at += 2;
    }
    return at;
  }

  /// Or up to a semicolon, if that comes first.
  std::size_t restOfLine(std::size_t from) const {
    auto at = from + 1;
    while (at < tokens_.size() && !is(at - 1, {";"}) &&
           !contains(text_.substr(tokens_[at - 1].end, tokens_[at].begin - tokens_[at - 1].end),
                     "\n")) {
      ++at;
    }
    return at - from;
  }

  std::string_view text_;
  const Tokens& tokens_;
  std::vector<std::size_t> closing_;
};

class CodeBuilder {
 public:
  explicit CodeBuilder(Names ownNames) : ownNames_(std::move(ownNames)) {}

  void addSymbols(std::uint32_t file, const Reading& reading, const Tokens& tokens) {
    const auto breaks = reading.breaks();
    bool followsBreak = false;
    std::size_t firstToCount = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Span place{file, tokens[at].begin, tokens[at].end};
      followsBreak = followsBreak || breaks[at];
      firstToCount = at < firstToCount ? firstToCount : at + reading.optionalFrom(at);
      if (tokens[at].kind == TokenKind::Again) {
        code_.otherPlaces.push_back({code_.symbols.size() - 1, place});
      } else if (at >= firstToCount) {
        add(tokens[at], {.place = place, .followsBreak = std::exchange(followsBreak, false)});
      }
    }
  }

  void addComments(std::string text, const Tokens& tokens) {
    for (const auto& token : tokens) {
      std::fill(text.begin() + token.begin, text.begin() + token.end, ' ');
    }
    std::ranges::replace_if(text, std::not_fn(isNamePart), ' ');
    text = asciiLowerCased(std::move(text));
    for (const auto word : words(text)) {
      code_.commentWords.push_back(hashOfWord(word));
    }
  }

  Code finish() { return std::move(code_); }

 private:
  void add(const Token& token, Symbol symbol) {
    const std::string_view spelling = token.spelling;
    symbol.spelling = symbol.shape = hashOfWord(spelling);
    if (token.kind == TokenKind::Text) {
      // A message can be reworded, but one character is as much a constant as a number is.
      symbol.shape = hashOfWord(spelling.size() == 3 ? '"' + token.spelling.substr(1, 1) : "\"");
    } else if (token.kind == TokenKind::Name && ownNames_.contains(spelling)) {
      const auto here = code_.symbols.size();
      const auto distance =
          here - std::exchange(lastUses_.try_emplace(spelling, here).first->second, here);
      symbol.shape = 0;
      symbol.sinceLastUse = distance <= std::numeric_limits<std::uint8_t>::max()
                                ? static_cast<std::uint8_t>(distance)
                                : 0;
    }
    code_.symbols.push_back(symbol);
  }

  Names ownNames_;
  std::unordered_map<std::string_view, std::size_t> lastUses_;
  Code code_;
};

}  // namespace

Code codeFrom(const std::vector<ComparedFile>& files, std::span<const Tokens> tokens) {
  std::vector<Reading> readings;
  Names ownNames;
  for (std::size_t file = 0; file < files.size(); ++file) {
    readings.emplace_back(files[file].text, tokens[file]).addOwnNames(ownNames);
  }
  CodeBuilder builder(std::move(ownNames));
  for (std::uint32_t file = 0; file < files.size(); ++file) {
    builder.addSymbols(file, readings[file], tokens[file]);
    builder.addComments(files[file].text, tokens[file]);
  }
  return builder.finish();
}

}  // namespace grader::similar
