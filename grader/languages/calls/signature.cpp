#include "grader/languages/calls/signature.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

[[noreturn]] void refuseSignature() {
  throw InputError(Message("expected a signature like 'int count(int[] values, string name)'"));
}

bool isIdentifier(std::string_view text) {
  const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, [&](char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  });
}

Type parseType(std::string_view text) {
  Type type;
  for (; text.ends_with("[]"); text = trimmed(text.substr(0, text.size() - 2))) {
    ++type.dimensions;
  }
  const auto scalar = named<Scalar>(text == "String" ? "string" : text);
  if (!scalar) {
    throw InputError(unknownWord("type", text, allNames<Scalar>()));
  }
  if (*scalar == Scalar::Void && type.dimensions > 0) {
    throw InputError(Message("there are no arrays of void"));
  }
  type.scalar = *scalar;
  return type;
}

Parameter parseDeclaration(std::string_view text) {
  constexpr std::string_view inout = "inout ";
  text = trimmed(text);
  const bool isInout = text.starts_with(inout);
  text.remove_prefix(isInout ? inout.size() : 0);
  const auto nameStart = text.find_last_of(" ]") + 1;
  if (nameStart == 0 || !isIdentifier(text.substr(nameStart))) {
    refuseSignature();
  }
  return {parseType(trimmed(text.substr(0, nameStart))), std::string(text.substr(nameStart)),
          isInout};
}

Parameter parseParameter(std::string_view text) {
  auto parameter = parseDeclaration(text);
  if (parameter.type.scalar == Scalar::Void) {
    throw InputError(Message("the parameter '{}' cannot be void", parameter.name));
  }
  return parameter;
}

}  // namespace

bool Signature::hasInout() const {
  return std::ranges::any_of(parameters, &Parameter::isInout);
}

std::vector<Type> Signature::answerTypes() const {
  if (prints()) {
    return {{Scalar::String}};
  }
  std::vector<Type> types;
  if (!isVoid()) {
    types.push_back(result);
  }
  for (const auto& parameter : parameters) {
    if (parameter.isInout) {
      types.push_back(parameter.type);
    }
  }
  return types;
}

Signature parseSignature(std::string_view text) {
  text = trimmed(text);
  const auto open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) {
    refuseSignature();
  }
  const auto head = parseDeclaration(text.substr(0, open));
  if (head.isInout) {
    throw InputError(Message("only a parameter can be inout"));
  }
  Signature signature{head.type, head.name};
  auto rest = trimmed(text.substr(open + 1, text.size() - open - 2));
  if (rest == "void") {  // As C spells no parameters.
    return signature;
  }
  while (!rest.empty()) {
    const auto declaration = rest.substr(0, rest.find(','));
    signature.parameters.push_back(parseParameter(declaration));
    rest.remove_prefix(std::min(declaration.size() + 1, rest.size()));
  }
  return signature;
}

std::string toText(Type type) {
  std::string text(nameOf(type.scalar));
  for (int i = 0; i < type.dimensions; ++i) {
    text += "[]";
  }
  return text;
}

std::string toText(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const auto& [type, name, isInout] : signature.parameters) {
    parameters.push_back((isInout ? "inout " : "") + toText(type) + " " + name);
  }
  return fmt::format("{} {}({})", toText(signature.result), signature.name, joined(parameters));
}

}  // namespace grader
