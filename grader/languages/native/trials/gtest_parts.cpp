#include "grader/languages/native/trials/gtest_parts.hpp"

#include <algorithm>
#include <filesystem>
#include <string>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/blocks.hpp"

namespace grader::native {
namespace {

using PartRole = TestPart::Role;
using PartTokens = std::vector<std::string>;

bool isAnyOf(std::string_view token, std::string_view choices) {
  return std::ranges::count(words(choices), token) > 0;
}

/// What comes before its parameters, body or value, less any template's arguments.
PartTokens headOf(const PartTokens& tokens) {
  PartTokens head;
  int depth = 0;
  for (const auto& token : tokens) {
    depth += token == "<" ? 1 : 0;
    if (depth == 0) {
      head.push_back(token);
    }
    if (depth == 0 && isAnyOf(token, "( { [ = ;")) {
      break;
    }
    depth -= token == ">" && depth > 0 ? 1 : 0;
  }
  return head;
}

/// `cases` in `struct Case {...} cases[] = {...};`.
std::string nameAfterBody(const PartTokens& tokens) {
  int depth = 0;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    depth += tokens[i] == "{" ? 1 : 0;
    if (tokens[i] == "}" && --depth == 0) {
      return tokens[i + 1];
    }
  }
  return "";
}

/// `MATCHER(IsEven, "")` and `TYPED_TEST_SUITE(Suite, Types)` belong to their first argument.
void describeMacro(TestPart& part, const PartTokens& tokens) {
  const auto& macro = tokens.front();
  part.role = PartRole::Definition;
  if (!isAnyOf(macro, "TEST TEST_F TEST_P TYPED_TEST TYPED_TEST_P GTEST_TEST")) {
    const std::size_t named = macro.starts_with("INSTANTIATE_") ? 4 : 2;
    part.names = {tokens.at(std::min(named, tokens.size() - 1))};
  }
}

void describeDeclaration(TestPart& part, const PartTokens& tokens) {
  static const Pattern unasked(
      R"(^using namespace|^enum |\boperator\b|\b(main|PrintTo|AddGlobalTestEnvironment) \()");
  const auto head = headOf(tokens);
  if (head.size() < 2 || unasked.isIn(part.code.substr(0, part.code.find('{')))) {
    return;
  }
  if (head.size() == 2 && head.back() == "(") {
    describeMacro(part, tokens);
    return;
  }
  const auto keyword =
      std::ranges::find_if(head, [](auto& token) { return isAnyOf(token, "class struct union"); });
  const bool isClass = keyword != head.end() && head.back() == "{";
  const bool isMember = head.size() > 4 && head[head.size() - 3] == ":";
  const bool isFunction = head.back() == "(" && tokens.back() == "}";
  part.role = isClass || isFunction ? PartRole::Definition : PartRole::Variable;
  part.names = {isClass ? *std::next(keyword) : head[head.size() - (isMember ? 5 : 2)]};
  if (const auto variable = isClass ? nameAfterBody(tokens) : ""; !variable.empty()) {
    part.role = PartRole::Variable;
    part.names.insert(part.names.begin(), variable);
  }
}

void describeSkipped(TestPart& part, std::string_view text) {
  static const Pattern macro(R"(\A#\s*define\s+(\w+))");
  static const Pattern steersHeaders(R"(\A#\s*define\s+(_|(main|private|protected)\b|\w+\s*\z))");
  static const Pattern include(R"re(\A#\s*include\s*["<]([^">]+))re");
  part.code = text.starts_with('#') ? joined(cppTokensOf(text.substr(1)), " ") : "";
  if (!text.starts_with('#')) {
    part.role = PartRole::Comment;
  } else if (const auto file = include.matchesIn(text, 1); !file.empty()) {
    part.role = PartRole::Include;
    part.names = {std::filesystem::path(file.front()).stem()};
  } else if (!steersHeaders.isIn(text)) {
    part.names = macro.matchesIn(text, 1);
    part.role = part.names.empty() ? PartRole::SetUp : PartRole::Variable;
  }
}

}  // namespace

std::vector<TestPart> googleTestParts(std::string_view source) {
  const Blocks blocks(source);
  std::vector<TestPart> parts;
  for (const auto& [begin, end] : blocks.declarations) {
    const auto tokens = cppTokensOf(source.substr(begin, end - begin));
    parts.push_back({.begin = begin, .end = end, .code = joined(tokens, " ")});
    describeDeclaration(parts.back(), tokens);
  }
  for (const auto& [begin, end] : blocks.skipped) {
    parts.push_back({.begin = begin, .end = end});
    describeSkipped(parts.back(), source.substr(begin, end - begin));
  }
  return parts;
}

}  // namespace grader::native
