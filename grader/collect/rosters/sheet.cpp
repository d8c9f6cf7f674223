#include "grader/collect/rosters/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "grader/base/system/file_type.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/rosters/workbook.hpp"

namespace grader {
namespace {

struct SheetReading {
  std::vector<SheetRow> rows;
  SheetRow row{.line = 1, .number = 1};
  std::size_t line = 0;
  bool endsInQuotes = false;
  char separator = ',';
  bool isWellQuoted = false;
};

/// Whether each quote is at the edge of a cell, or doubled inside one.
bool isWellQuoted(std::string_view text, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, &csv_free);
  csv_set_delim(&parser, separator);
  return csv_parse(&parser, text.data(), text.size(), nullptr, nullptr, nullptr) == text.size();
}

SheetReading readCells(std::string_view text, char separator, bool trims) {
  const auto endCell = [](void* bytes, std::size_t size, void* reading) {
    static_cast<SheetReading*>(reading)->row.cells.emplace_back(
        size > 0 ? std::string_view(static_cast<char*>(bytes), size) : "");
  };
  const auto endRow = [](int /*terminator*/, void* data) {
    auto& reading = *static_cast<SheetReading*>(data);
    const auto next = reading.row.number + 1;
    if (!reading.row.isEmpty()) {
      reading.rows.push_back(std::move(reading.row));
    }
    reading.row = {.line = reading.line + 1, .number = next};
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, &csv_free);
  csv_set_delim(&parser, separator);
  if (!trims) {
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
  }

  SheetReading reading{.separator = separator, .isWellQuoted = isWellQuoted(text, separator)};
  for (const auto line : lines(text)) {
    ++reading.line;
    csv_parse(&parser, line.data(), line.size(), endCell, endRow, &reading);
    csv_parse(&parser, "\n", 1, endCell, endRow, &reading);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  reading.endsInQuotes = csv_fini(&parser, endCell, endRow, &reading) != 0;
  return reading;
}

/// `a, b, "c"`, as people type it.
bool isSpacedOut(const SheetRow& row) {
  return row.cells.size() == 1 || row.cells[1].empty() || row.cells[1].starts_with(' ');
}

/// With the right separator, most rows have one width.
std::pair<std::size_t, std::size_t> regularity(const SheetReading& reading) {
  std::map<std::size_t, std::size_t> rowsByWidth;
  std::pair<std::size_t, std::size_t> best;
  for (const auto& row : reading.rows) {
    if (const auto width = row.cells.size(); width > 1) {
      best = std::max(best, {++rowsByWidth[width], width});
    }
  }
  return best;
}

/// The lines of pasted code have commas and semicolons, and may outnumber the rows.
auto likelihood(const SheetReading& reading) {
  const auto regular = regularity(reading);
  return std::pair(reading.isWellQuoted && regular.first > 0, regular);
}

std::vector<SheetRow> parseCsv(std::string_view bytes, const std::string& fileName) {
  const auto text = withUnixLineEnds(decodeText(bytes));
  std::vector<SheetReading> readings;
  // Commas last, since names hold them.
  for (const char separator : {'\t', ';', '|', ','}) {
    readings.push_back(readCells(text, separator, false));
  }
  auto& best = *std::ranges::max_element(readings, {}, likelihood);
  if (std::ranges::all_of(best.rows, isSpacedOut) && regularity(best).first > 0) {
    best = readCells(text, best.separator, true);
  }
  if (best.endsInQuotes) {
    throw InputError(Message("a quote is opened here and never closed"), {fileName, best.row.line});
  }
  return std::move(best.rows);
}

}  // namespace

bool SheetRow::isEmpty() const {
  return std::ranges::all_of(
      cells, [](const std::string& cell) { return trimmed(withPlainSpaces(cell)).empty(); });
}

std::string SheetRow::text(std::optional<std::size_t> column) const {
  return column && *column < cells.size() ? std::string(trimmed(withPlainSpaces(cells[*column])))
                                          : "";
}

std::vector<NamedSheet> parseSheets(std::string_view bytes, const std::string& fileName) {
  const auto type = typeOf(bytes);
  if (type == FileType::OldOffice || type == FileType::OpenDocument) {
    throw InputError(Message("is a spreadsheet's own file: save it as CSV or xlsx"), {fileName});
  }
  if (type == FileType::Zip) {
    return parseWorkbook(bytes, fileName);
  }
  if (type != FileType::Other) {
    throw InputError(Message("is not a table: expected a CSV or xlsx file"), {fileName});
  }
  std::vector<NamedSheet> sheets(1);
  sheets.front().rows = parseCsv(bytes, fileName);
  return sheets;
}

std::vector<SheetRow> parseSheet(std::string_view bytes, const std::string& fileName) {
  auto sheets = parseSheets(bytes, fileName);
  return sheets.empty() ? std::vector<SheetRow>() : std::move(sheets.front().rows);
}

std::string quotedCell(std::string_view text) {
  std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(cell.data(), cell.size(), text.data(), text.size());
  return cell;
}

std::string sheetBytes(std::span<const SheetRow> rows) {
  std::string bytes = "\xEF\xBB\xBF";
  for (const auto& row : rows) {
    auto cells = row.cells;
    for (auto& cell : cells) {
      if (cell.find_first_of(",;\"\n\t ") != std::string::npos) {
        cell = quotedCell(cell);
      }
    }
    bytes += joined(cells, ",") + "\n";
  }
  return bytes;
}

std::optional<double> parseSheetNumber(std::string_view text) {
  std::string plain(text);
  if (const auto point = text.find_last_of(".,"); point != std::string_view::npos) {
    std::erase(plain, text[point] == '.' ? ',' : '.');
    std::ranges::replace(plain, ',', '.');
  }
  const auto number = parseNumber<double>(plain);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace grader
