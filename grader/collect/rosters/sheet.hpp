#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

// CSV and xlsx, as platforms and spreadsheets save it.
namespace grader {

struct SheetRow {
  std::size_t line = 0;
  std::vector<std::string> cells;
  std::size_t number = 0;  ///< As a spreadsheet shows it, where a cell of many lines is in one row.

  bool isEmpty() const;

  /// Trimmed; empty if there is no such column.
  std::string text(std::optional<std::size_t> column) const;
};

struct NamedSheet {
  std::string name;
  std::vector<SheetRow> rows;
};

/// The rows that are not empty, whatever the encoding, line ends and separator. A CSV file is one
/// sheet. Throws InputError.
std::vector<NamedSheet> parseSheets(std::string_view bytes, const std::string& fileName);

/// The first of them.
std::vector<SheetRow> parseSheet(std::string_view bytes, const std::string& fileName);

std::string quotedCell(std::string_view text);

/// UTF-8 with a byte-order mark, and commas.
std::string sheetBytes(std::span<const SheetRow> rows);

/// `30.00`, `30,00` or `1.000,00`.
std::optional<double> parseSheetNumber(std::string_view text);

}  // namespace grader
