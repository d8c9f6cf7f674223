#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grader/kinds/turing/machine/syntax.hpp"

namespace grader::turing {

/// A column of the table.
using Symbol = std::uint16_t;

/// A state, as the index at which its row starts. State `0` is row 0.
using Row = std::uint32_t;

struct Transition {
  Row next = 0;
  Symbol write = 0;
  std::int8_t move = 0;
  bool defined = false;

  bool operator==(const Transition&) const = default;
};

/// A program with its classes expanded: `table[row + symbol]` says what to do.
struct Machine {
  static constexpr Symbol blankSymbol = 0;
  /// Any input symbol that the program never names. No rule reads it, so it is never overwritten.
  static constexpr Symbol foreignSymbol = 1;
  /// Marks both ends of the stored tape. No rule reads it, so the inner loop needs no bounds check.
  static constexpr Symbol edgeSymbol = 2;
  static constexpr Symbol firstNamedSymbol = 3;

  Program program;
  std::u32string alphabet;  ///< By Symbol; sorted from `firstNamedSymbol` on.
  std::vector<std::u32string> states;
  std::vector<Transition> table;
  std::vector<std::uint32_t> origins;  ///< Beside `table`: the index of the written rule.

  std::size_t width() const { return alphabet.size(); }
  Symbol symbolFor(char32_t character) const;

  /// The rules left after expanding classes and overriding.
  std::size_t ruleCount() const;

  /// As a program spells them: the blank is `-`.
  std::string stateName(Row row) const;
  std::string ruleText(std::size_t cell, const Transition& transition) const;

  const WrittenRule& origin(std::size_t cell) const { return program.rules[origins[cell]]; }
};

/// A symbol as a program spells it.
std::string symbolName(char32_t character);

/// Parses and expands a `.tm` file. Throws CompileError.
Machine compile(std::string_view bytes, std::string fileName);

}  // namespace grader::turing
