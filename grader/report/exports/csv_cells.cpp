#include "grader/report/exports/csv_cells.hpp"

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/rosters/sheet.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {

std::string textCell(std::string_view raw) {
  constexpr std::size_t longestCell = 8000;
  auto text = printable(excerpt(raw, longestCell));
  if (trimmed(text).find_first_of("=+-@") == 0) {
    text.insert(0, "'");
  }
  return text.find_first_of(",;\"") == std::string::npos ? text : quotedCell(text);
}

std::string idCell(std::string_view id) {
  constexpr std::size_t longestInFormula = 255;
  const auto shielded = id.size() <= longestInFormula ? shieldedId(id) : "";
  return shielded.empty() ? textCell(id) : quotedCell(shielded);
}

std::string scoreCell(std::optional<double> score) {
  return score ? fmt::format("{}", *score) : "";
}

}  // namespace grader
