#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Finds the sentences in our own C++, for the test that each has a translation.
namespace grader::test {

struct CppToken {
  std::string text;
  bool isString = false;
};

/// Takes a string or character literal off the front of `code`, and returns what it stands for.
inline std::string takeLiteral(std::string_view& code) {
  std::string text;
  std::size_t at = 1;
  for (; code.at(at) != code.front(); ++at) {
    const bool isEscape = code[at] == '\\';
    at += isEscape ? 1 : 0;
    text += isEscape && code[at] == 'n' ? '\n' : code[at];
  }
  code.remove_prefix(at + 1);
  return text;
}

/// Without comments and raw strings. Neighbouring strings are one.
inline std::vector<CppToken> cppTokensOf(std::string_view code) {
  const auto isInWord = [&](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' ||
           (byte == '\'' && std::isdigit(static_cast<unsigned char>(code.front())) != 0);
  };
  const auto skipPast = [&](const std::string& end) {
    code.remove_prefix(std::min(code.find(end), code.size() - end.size()) + end.size());
  };
  std::vector<CppToken> tokens{{}};
  while (!code.empty()) {
    if (code.front() == ' ' || code.front() == '\n') {
      code.remove_prefix(1);
    } else if (code.starts_with("//")) {
      skipPast("\n");
    } else if (code.starts_with("R\"")) {
      skipPast(")" + std::string(code.substr(2, code.find('(') - 2)) + "\"");
    } else if (code.front() == '\'') {
      takeLiteral(code);
    } else if (code.front() == '"') {
      auto& token =
          tokens.back().isString ? tokens.back() : tokens.emplace_back(CppToken{"", true});
      token.text += takeLiteral(code);
    } else {
      const auto size =
          std::max<std::ptrdiff_t>(1, std::ranges::find_if_not(code, isInWord) - code.begin());
      tokens.push_back({std::string(code.substr(0, size))});
      code.remove_prefix(size);
    }
  }
  return tokens;
}

/// The strings that the first of these arguments may be.
inline void addFirstArgument(std::span<const CppToken> tokens, std::vector<std::string>& patterns) {
  int depth = 0;
  for (const auto& [text, isString] : tokens) {
    if (isString) {
      if (depth == 0) {
        patterns.push_back(text);
      }
      continue;
    }
    depth += text == "(" || text == "{" ? 1 : 0;
    depth -= text == ")" || text == "}" ? 1 : 0;
    if (depth < 0 || (depth == 0 && text == ",")) {
      return;
    }
  }
}

/// What is given to `Message` and to `say` as their wording.
inline std::vector<std::string> patternsIn(std::string_view code) {
  const auto tokens = cppTokensOf(code);
  std::vector<std::string> patterns;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const auto& name = tokens[i - 1].text;
    const bool takesWording =
        name == "Message" || name == "say" || name == "say_" || tokens[i - 2].text == "Message";
    if (takesWording && !tokens[i].isString && tokens[i].text == "(") {
      addFirstArgument(std::span(tokens).subspan(i + 1), patterns);
    }
  }
  return patterns;
}

}  // namespace grader::test
