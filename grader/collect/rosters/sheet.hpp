#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

// CSV, as platforms and spreadsheets save it.
namespace grader {

struct SheetRow {
  std::size_t line = 0;
  std::vector<std::string> cells;

  /// Trimmed; empty if there is no such column.
  std::string text(std::optional<std::size_t> column) const;
};

/// The rows that are not empty, whatever the encoding, line ends and separator. Throws InputError.
std::vector<SheetRow> parseSheet(std::string_view bytes, const std::string& fileName);

std::string quotedCell(std::string_view text);

/// UTF-8 with a byte-order mark, and commas.
std::string sheetBytes(std::span<const SheetRow> rows);

/// `30.00`, `30,00` or `1.000,00`.
std::optional<double> parseSheetNumber(std::string_view text);

}  // namespace grader
