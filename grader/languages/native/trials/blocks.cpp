#include "grader/languages/native/trials/blocks.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace grader::native {
namespace {

/// The tokens of a source, without its comments and directives.
class CppTokens {
 public:
  explicit CppTokens(std::string_view source) : source_(source) {}

  /// Empty at the end.
  std::string_view next() {
    while (at_ < source_.size()) {
      const auto start = at_;
      const char first = source_[at_++];
      if (first == '#' || source_.substr(start).starts_with("//")) {
        skipQuoted('\n');
      } else if (source_.substr(start).starts_with("/*")) {
        ++at_;
        skipPast("*/");
      } else if (std::isspace(static_cast<unsigned char>(first)) == 0) {
        finishToken(start);
        return source_.substr(start, at_ - start);
      }
    }
    return {};
  }

  std::size_t offset() const { return at_; }

 private:
  static bool isInWord(unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }

  void finishToken(std::size_t start) {
    const char first = source_[start];
    if (first == '"' || first == '\'') {
      skipQuoted(first);
    } else if (isInWord(first)) {
      const bool isNumber = first >= '0' && first <= '9';
      while (at_ < source_.size() &&
             (isInWord(source_[at_]) || (isNumber && source_[at_] == '\''))) {
        ++at_;
      }
      if (at_ - start <= sizeof "u8" && source_.substr(at_ - 1).starts_with("R\"")) {
        const auto name = source_.substr(at_ + 1, source_.find('(', at_) - at_ - 1);
        skipPast(")" + std::string(name) + '"');
      }
    }
  }

  /// To just after `last`, or to the next line.
  void skipQuoted(char last) {
    while (at_ < source_.size() && source_[at_] != last && source_[at_] != '\n') {
      at_ += source_[at_] == '\\' ? 2 : 1;
    }
    at_ = std::min(at_ + 1, source_.size());
  }

  void skipPast(std::string_view text) {
    const auto found = source_.find(text, at_);
    at_ = found == std::string_view::npos ? source_.size() : found + text.size();
  }

  std::string_view source_;
  std::size_t at_ = 0;
};

/// Returns the offset after the bracket that closes the one just read.
std::size_t skipBrackets(CppTokens& tokens, std::string_view open, std::string_view close) {
  for (int depth = 1; depth > 0;) {
    const auto token = tokens.next();
    depth += token == open ? 1 : 0;
    depth = token.empty() ? 0 : depth - (token == close ? 1 : 0);
  }
  return tokens.offset();
}

/// The tokens of a declaration so far. A pair of brackets is just its first.
using DeclarationHead = std::vector<std::string_view>;

bool opensNamespace(const DeclarationHead& head) {
  return std::ranges::count(head, "namespace") > 0 || (head.size() == 2 && head[0] == "extern");
}

bool opensFunction(const DeclarationHead& head) {
  const auto parameters = std::ranges::find(head, "(");
  if (parameters == head.end()) {
    return false;
  }
  const auto last = head.back();
  const bool hasArrow = std::find(parameters, head.end(), "-") != head.end();
  return hasArrow || last == "(" || last == "{" || last == "const" || last == "override" ||
         last == "final" || last == "noexcept";
}

}  // namespace

Blocks::Blocks(std::string_view source) {
  CppTokens tokens(source);
  DeclarationHead head;
  std::size_t start = 0;
  int depth = 0;  // Of classes and initialisers.
  const auto endHead = [&] {
    head.clear();
    if (depth == 0) {
      declarations.push_back({start, tokens.offset()});
    }
  };
  for (auto token = tokens.next(); !token.empty(); token = tokens.next()) {
    const auto offset = tokens.offset() - token.size();
    start = head.empty() && depth == 0 ? offset : start;
    if (token == "{" && opensFunction(head)) {
      bodies.push_back({offset, skipBrackets(tokens, "{", "}")});
      endHead();
    } else if (token == ";") {
      endHead();
    } else if (depth == 0 && (token == "}" || (token == "{" && opensNamespace(head)))) {
      head.clear();
    } else if (token == "}") {
      --depth;
      head = {"}"};
    } else if (token == "{" && std::ranges::count(head, "(") > 0) {  // A member's first value.
      skipBrackets(tokens, "{", "}");
      head.push_back(token);
    } else if (token == "{") {
      ++depth;
      head.clear();
    } else {
      head.push_back(token);
      if (token == "(") {
        skipBrackets(tokens, "(", ")");
      }
    }
  }
}

}  // namespace grader::native
