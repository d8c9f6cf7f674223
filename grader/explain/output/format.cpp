#include "grader/explain/output/format.hpp"

#include <algorithm>
#include <cstdint>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view escapeLetters = "ntrbfva0";
constexpr std::string_view escapedSymbols{"\n\t\r\b\f\v\a\0", escapeLetters.size()};

std::string takeAnyOf(std::string_view& text, std::string_view symbols) {
  std::string taken(text.substr(0, text.find_first_not_of(symbols)));
  text.remove_prefix(taken.size());
  return taken;
}

void takeSizes(std::string_view& text, std::string_view flags, FormatSlot& slot) {
  slot.flags = takeAnyOf(text, flags);
  slot.width = takeAnyOf(text, "0123456789*");
  slot.precision = text.starts_with('.') ? takeAnyOf(text, ".0123456789*") : "";
}

std::optional<FormatSlot> takePercentSlot(std::string_view& literal) {
  auto rest = literal.substr(1);
  FormatSlot slot{"%"};
  takeSizes(rest, "-+ #0,", slot);
  slot.type = takeAnyOf(rest, "hlLzj");
  if (rest.empty() || !contains("diuoxXfFeEgGcsSrbp", rest.substr(0, 1))) {
    return std::nullopt;
  }
  slot.type += rest.front();
  literal = rest.substr(1);
  return slot;
}

std::optional<FormatSlot> takeBracedSlot(std::string_view& literal) {
  const auto end = literal.find('}');
  if (end == std::string_view::npos) {
    return std::nullopt;
  }
  auto field = literal.substr(0, end);
  literal.remove_prefix(end + 1);
  const auto colon = field.find(':', field.find_last_of("])") + 1);
  FormatSlot slot{std::string(field.substr(0, colon))};
  field.remove_prefix(std::min(slot.opening.size() + 1, field.size()));
  takeSizes(field, "<>^-+ #0", slot);
  slot.type = field;
  return slot;
}

/// Takes the spelling of one character, and gives that character.
char takeSymbol(std::string_view& literal, Marking marking) {
  const auto two = literal.substr(0, 2);
  const bool isDoubled = marking == Marking::Percent
                             ? two == "%%"
                             : marking == Marking::Braces && (two == "{{" || two == "}}");
  const bool isLineEnd = marking == Marking::Percent && two == "%n";
  const bool isEscape = two.size() == 2 && two.front() == '\\';
  literal.remove_prefix(isDoubled || isLineEnd || isEscape ? 2 : 1);
  if (isEscape) {
    const auto known = escapeLetters.find(two.back());
    return known != std::string_view::npos ? escapedSymbols[known] : two.back();
  }
  return isLineEnd ? '\n' : two.front();
}

/// Where the value that starts at `at` ends, given the text that follows it.
std::size_t endOfValue(const FormatSlot& slot, std::string_view next, std::string_view output,
                       std::size_t at) {
  if (slot.type == "c" && slot.width.empty()) {
    return at + 1;
  }
  if (!slot.isNumber()) {
    const auto lineEnd = std::min(output.find('\n', at), output.size());
    return next.empty() ? lineEnd : output.substr(0, lineEnd + next.size()).find(next, at);
  }
  auto rest = output.substr(at);
  takeAnyOf(rest, slot.width.empty() && slot.flags.empty() ? "-" : " +-");
  if (takeAnyOf(rest, decimalDigits).empty()) {
    return std::string_view::npos;
  }
  if (slot.hasDecimals() && rest.find_first_of(decimalDigits) == 1 && rest.starts_with('.')) {
    takeAnyOf(rest = rest.substr(1), decimalDigits);
  }
  const auto end = output.size() - rest.size();
  return std::max(end, at + parseNumber<std::uint8_t>(slot.width).value_or(0));
}

}  // namespace

bool FormatSlot::isNumber() const {
  return hasDecimals() || type.find_first_of("diu") != std::string::npos;
}

bool FormatSlot::hasDecimals() const {
  return type.find_first_of("fFgG") != std::string::npos;
}

std::string FormatSlot::spelling() const {
  const auto layout = flags + width + precision + type;
  return opening == "%" ? opening + layout : opening + (layout.empty() ? "" : ":") + layout + "}";
}

std::string Format::spell(std::string_view text, char quote) const {
  const std::string_view doubled = marking == Marking::Percent  ? "%"
                                   : marking == Marking::Braces ? "{}"
                                                                : "";
  std::string spelt;
  for (const char symbol : text) {
    if (const auto known = escapedSymbols.find(symbol); known != std::string_view::npos) {
      spelt += {'\\', escapeLetters[known]};
    } else if (symbol == quote || symbol == '\\') {
      spelt += {'\\', symbol};
    } else {
      spelt.append(contains(doubled, {&symbol, 1}) ? 2 : 1, symbol);
    }
  }
  return spelt;
}

std::optional<std::vector<std::size_t>> Format::match(std::string_view output,
                                                      std::size_t at) const {
  std::vector<std::size_t> bounds;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (i > 0) {
      const auto end = endOfValue(slots[i - 1], texts[i], output, at);
      // Where `%d%d` parts cannot be known, but the first number of a small case is short.
      const bool runsOn = texts[i].empty() && i < slots.size() && end != std::string_view::npos &&
                          slots[i - 1].isBareInteger() && slots[i].isBareInteger();
      at = runsOn ? output.find_first_of(decimalDigits, at) + 1 : end;
    }
    if (at > output.size() || !output.substr(at).starts_with(texts[i])) {
      return std::nullopt;
    }
    bounds.push_back(at);
    bounds.push_back(at += texts[i].size());
  }
  return bounds;
}

Format parseFormat(std::string_view literal, Marking marking) {
  Format format{marking};
  while (!literal.empty()) {
    const auto before = literal;
    std::optional<FormatSlot> slot;
    if (marking == Marking::Percent && literal.starts_with('%')) {
      slot = takePercentSlot(literal);
    } else if (marking == Marking::Braces && literal.starts_with('{') &&
               !literal.starts_with("{{")) {
      slot = takeBracedSlot(literal);
    }
    if (slot) {
      format.slots.push_back(std::move(*slot));
      format.texts.emplace_back();
      format.spellings.emplace_back();
    } else {
      format.texts.back() += takeSymbol(literal, marking);
      format.spellings.back() += before.substr(0, before.size() - literal.size());
    }
  }
  return format;
}

}  // namespace grader
