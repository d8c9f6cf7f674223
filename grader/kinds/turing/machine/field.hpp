#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "grader/kinds/turing/machine/syntax.hpp"

namespace grader::turing {

/// One upper-cased character of a rule, with its backslash already taken off.
struct Letter {
  char32_t value;
  bool escaped;
  std::size_t column;

  bool is(char32_t special) const { return value == special && !escaped; }
};

using Letters = std::span<const Letter>;

/// A mistake on the line being read.
struct SyntaxFault {
  Message message;
  std::size_t column;
};

struct ParsedField {
  Field field;
  std::optional<SyntaxFault> warning;
};

/// Reads one field, which is trimmed and not empty. Throws SyntaxFault.
ParsedField parseField(Letters text, bool isState);

}  // namespace grader::turing
