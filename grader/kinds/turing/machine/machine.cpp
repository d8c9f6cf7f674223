#include "grader/kinds/turing/machine/machine.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/unicode.hpp"

namespace grader::turing {

std::string symbolName(char32_t character) {
  if (character == blank) {
    return "-";
  }
  const bool special = std::u32string_view(U"-,()[]{}^\\").find(character) != std::string::npos;
  return (special ? "\\" : "") + toUtf8({&character, 1});
}

Symbol Machine::symbolFor(char32_t character) const {
  const auto named =
      std::lower_bound(alphabet.begin() + firstNamedSymbol, alphabet.end(), character);
  if (named != alphabet.end() && *named == character) {
    return static_cast<Symbol>(named - alphabet.begin());
  }
  return character == blank ? blankSymbol : foreignSymbol;
}

std::size_t Machine::ruleCount() const {
  return std::ranges::count_if(table, &Transition::defined);
}

std::string Machine::stateName(Row row) const {
  std::string name;
  for (const auto character : states[row / width()]) {
    name += symbolName(character);
  }
  return name;
}

std::string Machine::ruleText(std::size_t cell, const Transition& transition) const {
  return fmt::format("({}, {}, {}, {}, {})", stateName(static_cast<Row>(cell)),
                     symbolName(alphabet[cell % width()]), stateName(transition.next),
                     symbolName(alphabet[transition.write]), "<->"[transition.move + 1]);
}

}  // namespace grader::turing
