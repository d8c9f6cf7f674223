#include "grader/languages/native/trials/compared.hpp"

#include <vector>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

/// One side of an equality.
struct Operand {
  std::string_view code;
  std::string_view value;  ///< Empty if the code is its own value.

  std::string shown() const { return std::string(value.empty() ? code : value); }

  /// GoogleTest takes the expected side first or second, so this tells them apart.
  int looksExpected() const {
    const bool isLiteral = value.empty() || code.find_first_of("\"'-0123456789") == 0;
    const bool isNamedSo = contains(code, "xpect") || contains(code, "want");
    const bool isCall =
        contains(code, "(") && !code.starts_with("std::") && !code.starts_with("(std::");
    return (isLiteral ? 4 : 0) + (isNamedSo ? 2 : 0) - (isCall ? 1 : 0);
  }
};

bool takeLabel(std::string_view& line, std::string_view label) {
  const bool isThere = line.starts_with(label);
  line.remove_prefix(isThere ? label.size() : 0);
  return isThere;
}

Compared sidesOfEquality(std::string_view text) {
  std::vector<Operand> sides;
  for (auto line : lines(text)) {
    if (!sides.empty() && takeLabel(line, "    Which is: ")) {
      sides.back().value = line;
    } else if (sides.size() < 2 && takeLabel(line, "  ")) {
      sides.push_back({.code = line});
    }
  }
  if (sides.size() < 2 || sides[0].looksExpected() == sides[1].looksExpected()) {
    return {};
  }
  const std::size_t expected = sides[0].looksExpected() > sides[1].looksExpected() ? 0 : 1;
  return {sides[expected].shown(), sides[1 - expected].shown()};
}

Compared labelledValues(std::string_view text) {
  Compared values;
  for (auto line : lines(text)) {
    if (takeLabel(line, "Expected: ")) {
      takeLabel(line, "is equal to ");
      values.expected = line;
    } else if (takeLabel(line, "  Actual: ")) {
      values.got = line;
    }
  }
  return values;
}

}  // namespace

Compared comparedIn(std::string_view message) {
  Compared values;
  if (takeLabel(message, "Expected equality of these values:\n")) {
    values = sidesOfEquality(message);
  } else if (takeLabel(message, "Value of: ")) {
    values = labelledValues(message);
  }
  return values.expected.empty() || values.got.empty() ? Compared() : values;
}

}  // namespace grader::native
