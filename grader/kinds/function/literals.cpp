#include "grader/kinds/function/literals.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

struct LiteralWriter {
  Type type;
  Syntax syntax;

  std::string operator()(Value::Null /*null*/) const { return "null"; }

  std::string operator()(bool truth) const {
    if (syntax == Syntax::C) {
      return truth ? "1" : "0";
    }
    if (syntax == Syntax::Python) {
      return truth ? "True" : "False";
    }
    return truth ? "true" : "false";
  }

  std::string operator()(std::int64_t number) const {
    return std::to_string(number) +
           (syntax == Syntax::Java && type.scalar == Scalar::Long ? "L" : "");
  }

  std::string operator()(double number) const {
    const auto digits = fmt::format("{}", number);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") +
           (type.scalar == Scalar::Float && syntax != Syntax::Python ? "f" : "");
  }

  /// All four languages read three octal digits alike.
  std::string operator()(const std::string& text) const {
    const char quote = type.scalar == Scalar::Char && syntax != Syntax::Python ? '\'' : '"';
    std::string spelt{quote};
    for (const char symbol : text) {
      const auto byte = static_cast<unsigned char>(symbol);
      const bool startsTrigraph = symbol == '?' && spelt.ends_with('?') && syntax <= Syntax::Cpp;
      if (symbol == quote || symbol == '\\' || startsTrigraph) {
        spelt += {'\\', symbol};
      } else if (symbol == '\n' || symbol == '\t') {
        spelt += symbol == '\n' ? "\\n" : "\\t";
      } else if (byte < ' ' || byte == 0x7F) {
        spelt += fmt::format("\\{:03o}", byte);
      } else {
        spelt += symbol;
      }
    }
    return spelt + quote;
  }

  std::string operator()(const Value::Array& items) const {
    std::vector<std::string> literals;
    literals.reserve(items.size());
    for (const auto& item : items) {
      literals.push_back(literalOf(item, type.element(), syntax));
      // `{{"a", "b"}}` would be one string, from the first pointer to the second.
      if (syntax == Syntax::Cpp && type.dimensions > 1 && items.size() == 1) {
        literals.back().insert(0, typeNameOf(type.element(), syntax));
      }
    }
    return syntax == Syntax::Python ? "[" + joined(literals) + "]" : "{" + joined(literals) + "}";
  }
};

}  // namespace

std::string literalOf(const Value& value, Type type, Syntax syntax) {
  return std::visit(LiteralWriter{type, syntax}, value.content);
}

std::string typeNameOf(Type type, Syntax syntax) {
  if (type.dimensions > 0 && syntax != Syntax::C) {
    const auto item = typeNameOf(type.element(), syntax);
    return syntax == Syntax::Java ? item + "[]" : "std::vector<" + item + ">";
  }
  const auto amongCCppAndJava = [&](std::array<const char*, 3> names) {
    return names.at(static_cast<std::size_t>(syntax));
  };
  switch (type.scalar) {
    case Scalar::Long:
      return amongCCppAndJava({"long long", "long long", "long"});
    case Scalar::Boolean:
      return amongCCppAndJava({"_Bool", "bool", "boolean"});
    case Scalar::String:
      return amongCCppAndJava({"char *", "std::string", "String"});
    default:
      return std::string(nameOf(type.scalar));
  }
}

}  // namespace grader
