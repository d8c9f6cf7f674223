#include "grader/collect/forms/cells.hpp"

#include <algorithm>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/rosters/workbook.hpp"

namespace grader {
namespace {

/// A spreadsheet puts one before what it would take for a formula.
bool hasAddedApostrophe(std::string_view text) {
  const auto line = text.substr(0, text.find('\n'));
  return line.starts_with('\'') && !line.starts_with("''") &&
         (line.find_first_of("=+-@#(/") == 1 || std::ranges::count(line, '\'') % 2 == 1);
}

/// Whether it is as long as a cell can be, with its line ends as one character or as two.
bool fillsCell(std::string_view cell, std::size_t limit) {
  const auto letters = toCodePoints(replaced(cell, "_x000D_", ""));
  const auto length =
      letters.size() + std::ranges::count_if(letters, [](char32_t one) { return one > U'\uFFFF'; });
  const auto reaches = [&](std::size_t size) { return size <= limit && size + 2 >= limit; };
  return reaches(length) || reaches(length + std::ranges::count(letters, U'\n'));
}

}  // namespace

bool saysNothing(std::string_view cell) {
  static const Pattern nothing(
      R"(\A[-\s\pZ./_?—–]*(?:n/?a|none|not done|nulla|niente|non (?:svolto|fatto))?[\s\pZ.]*\z)",
      true);
  return nothing.isIn(cell);
}

bool isAnonymous(std::string_view cell) {
  static const Pattern anonymous(R"(\Aan[oóô]n[iy]m(?:ous|[oae])?\z)", true);
  return anonymous.isIn(cell);
}

bool looksLikeCode(std::string_view cell) {
  static const Pattern code(
      R"re([{}][ \t\pZ]*$|(?:=|\w\(|\breturn\b|\bimport\b|<<).*;[ \t\pZ]*$|\)\s*\{|^\s*#\s*include|^\s*\(.*,.*,.*,|^\s*(?:def|class|for|while|if) .*:\s*$|)re"
      R"re(^\s*[A-Za-z_$@][\w.\[\], ]{0,40}[-+*]?= ?\S|^\s*[A-Za-z_][\w.]*\(.*\)\s*$|^\s*def \w+\(|^\s*import \w)re");
  return code.isIn(cell);
}

bool isOnlyLinks(std::string_view cell) {
  static const Pattern addresses(R"(\A(?:\s*https?://.*)+\s*\z)", true);
  return addresses.isIn(cell);
}

std::optional<ClockTime> timeInCell(std::string_view cell, DayOrder order) {
  const auto serial = parseSheetNumber(cell);
  return serial ? timeOfSerial(*serial) : clockTimeIn(cell, order);
}

std::string sourceInCell(std::string_view cell) {
  // Excel leaves its escape for a carriage return in the CSV that it saves.
  const auto text = withPlainSpaces(replaced(cell, "_x000D_\n", "\n"));
  auto source = std::string_view(text).substr(hasAddedApostrophe(text) ? 1 : 0);
  if (const auto all = trimmed(source);
      all.starts_with("```") && all.ends_with("\n```") && std::ranges::count(all, '\n') > 1) {
    source = all.substr(0, all.rfind('\n')).substr(all.find('\n') + 1);
  }
  return withLastLineEnd(source);
}

std::optional<std::string> withStraightQuotes(std::string_view source) {
  if (source.find_first_of("\"'") != std::string_view::npos) {
    return std::nullopt;
  }
  auto text = replaced(replaced(source, "“", "\""), "”", "\"");
  // With no opening one, `’` is an apostrophe.
  if (contains(text, "‘")) {
    text = replaced(replaced(text, "‘", "'"), "’", "'");
  }
  return text != source ? std::optional(text) : std::nullopt;
}

Message damageTo(std::string_view cell, bool isMicrosofts, bool columnHasLineBreaks) {
  if (isOnlyLinks(cell)) {
    return Message(
        "is a link, which cannot be followed; download the files and grade their folder");
  }
  static const Pattern formulaError(
      R"(\A#(?:ERROR!|ERRORE!|NAME\?|NOME\?|VALUE!|VALORE!|REF!|N/A)\z)");
  if (formulaError.isIn(trimmed(cell))) {
    return Message("was taken for a formula by a spreadsheet; download the responses again");
  }
  // An answer in Microsoft Forms or Google Forms, and a cell in Excel or Google Sheets.
  for (const std::size_t limit : {isMicrosofts ? 4'000U : 32'000U, 32'767U, 50'000U}) {
    if (cell.size() >= limit / 2 && fillsCell(cell, limit)) {
      return Message("has the {} characters at which a form or a spreadsheet cuts a text", limit);
    }
  }
  constexpr std::size_t longestOneLiner = 70;
  const bool needsLines = contains(cell, "#") || contains(cell, "//") || !contains(cell, ";");
  if (!columnHasLineBreaks && cell.size() > longestOneLiner && needsLines &&
      !contains(cell, "\n")) {
    return Message("has lost its line breaks, as in a short answer; the form needs a long one");
  }
  return {};
}

}  // namespace grader
