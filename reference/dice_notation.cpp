#include "reference/dice_notation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference/words.hpp"

namespace grader::reference {
namespace {

/// Reverses and never sorts, so that dice printed in the wrong order stay wrong.
std::string inDeclaredOrder(std::string roll, const Options& options) {
  if (options.at("dice") == "ascending") {
    std::ranges::reverse(roll);
  }
  return roll;
}

std::string writeRoll(const std::string& roll, std::string_view format) {
  if (format == "json-strings") {
    return '"' + roll + '"';
  }
  if (format == "json-lists") {
    return fmt::format("[{}]", fmt::join(roll, ","));
  }
  return roll;
}

}  // namespace

OptionChoices DiceNotation::choices() const {
  return {{"format", {"words", "json-strings", "json-ints", "json-lists"}},
          {"dice", {"descending", "ascending"}},
          {"entry", {"stdin", "function", "arguments"}}};
}

std::string DiceNotation::write(std::string_view text, const Options& options) const {
  const std::string& format = options.at("format");
  Words rolls = split(text, ' ');
  for (std::string& roll : rolls) {
    roll = writeRoll(inDeclaredOrder(roll, options), format);
  }
  return format == "words" ? join(rolls, " ") : '[' + join(rolls, ",") + ']';
}

std::optional<std::string> DiceNotation::read(std::string_view output,
                                              const Options& options) const {
  constexpr std::string_view punctuation = "()[]{}<>\"', \t\n\v\f\r";
  std::string dice(output);
  std::erase_if(dice, [&](char symbol) { return countOf(punctuation, symbol) > 0; });
  if (dice.find_first_not_of(decimalDigits) != std::string::npos || dice.size() % 3 != 0) {
    return std::nullopt;
  }
  Words rolls;
  for (std::size_t start = 0; start < dice.size(); start += 3) {
    rolls.push_back(inDeclaredOrder(dice.substr(start, 3), options));
  }
  return join(rolls, " ");
}

}  // namespace grader::reference
