#include "grader/collect/rosters/workbook.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include <fmt/core.h>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/archive.hpp"

// An xlsx file is a zip of XML parts. Debian's FreeXL reads only the older format.
namespace grader {
namespace {

constexpr Bytes maxWorkbookSize = mebibytes(256);

/// Microsoft Forms writes `x:row` where Excel writes `row`.
std::string_view localName(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> elementsIn(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const auto child : parent) {
    if (localName(child.name()) == name) {
      found.push_back(child);
    }
  }
  return found;
}

pugi::xml_node elementIn(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

/// `_x000D_` is how a cell holds a character that XML cannot.
std::string withoutEscapes(std::string_view text) {
  constexpr std::size_t length = 7;
  std::string plain;
  for (auto at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const auto escape = text.substr(at, length);
    unsigned code = 0;
    const bool isEscape =
        escape.size() == length && escape.ends_with('_') &&
        std::from_chars(&escape[2], &escape.back(), code, 16).ptr == &escape.back();
    plain += text.substr(0, at);
    plain += isEscape ? toUtf8(std::u32string(1, code)) : "_";
    text.remove_prefix(at + (isEscape ? length : 1));
  }
  return plain.append(text);
}

/// Plain, or in runs that each have a font.
std::string richTextOf(pugi::xml_node string) {
  std::string text = elementIn(string, "t").text().get();
  for (const auto run : elementsIn(string, "r")) {
    text += elementIn(run, "t").text().get();
  }
  return withUnixLineEnds(decodeText(withoutEscapes(text)));
}

/// The 2 of `C7`.
std::optional<std::size_t> columnOfCell(std::string_view reference) {
  const auto letters = reference.substr(0, reference.find_first_of("0123456789"));
  std::size_t number = 0;
  for (const char letter : letters.substr(0, 3)) {
    number = (number * 26) + (static_cast<unsigned char>(letter) % 32);
  }
  return number > 0 ? std::optional(number - 1) : std::nullopt;
}

class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) {
    UnpackBudget budget{.maxEntries = 10'000, .maxSize = maxWorkbookSize};
    readArchive({"", bytes, true}, budget, [&](ArchiveEntry entry) {
      if (!entry.fault.empty()) {
        throw InputError(entry.fault);
      }
      parts_[asciiLowerCased(entry.file.path)] = std::move(entry.file.bytes);
    });
  }

  std::vector<NamedSheet> sheets() {
    if (!parts_.contains("xl/workbook.xml")) {
      throw InputError(Message("is a spreadsheet's own file: save it as CSV or xlsx"));
    }
    const auto book = part("xl/workbook.xml");
    countsFrom1904_ =
        elementIn(book.document_element(), "workbookPr").attribute("date1904").as_bool();
    const auto links = part("xl/_rels/workbook.xml.rels");
    std::map<std::string, std::string> paths;
    for (const auto link : links.document_element()) {
      const std::string target = link.attribute("Target").value();
      const auto path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      paths[link.attribute("Id").value()] = path;
      const auto type = fileNameOf(link.attribute("Type").value());
      if (type == "sharedStrings") {
        readStrings(part(path).document_element());
      } else if (type == "styles") {
        readStyles(part(path).document_element());
      }
    }
    std::vector<NamedSheet> found;
    for (const auto sheet : elementsIn(elementIn(book.document_element(), "sheets"), "sheet")) {
      const auto id = sheet.find_attribute(
          [](pugi::xml_attribute one) { return localName(one.name()) == "id"; });
      // Each part is read once, however often it is listed.
      const auto path = paths.extract(id.value());
      if (!path.empty() &&
          std::string_view(sheet.attribute("state").as_string("visible")) == "visible") {
        found.push_back({excerpt(sheet.attribute("name").value(), 100),
                         rowsOf(part(path.mapped()).document_element())});
      }
    }
    std::erase_if(found, [](const NamedSheet& sheet) { return sheet.rows.empty(); });
    return found;
  }

 private:
  pugi::xml_document part(const std::string& path) {
    const auto bytes = std::move(parts_[asciiLowerCased(path)]);
    pugi::xml_document document;
    const auto result = document.load_buffer(bytes.data(), bytes.size(),
                                             pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.status != pugi::status_ok) {
      throw InputError(Message("is damaged or cut short: {}", excerpt(path, 100)));
    }
    return document;
  }

  void readStrings(pugi::xml_node table) {
    std::ranges::transform(elementsIn(table, "si"), std::back_inserter(strings_), richTextOf);
  }

  /// Only its format tells a date from a number.
  void readStyles(pugi::xml_node styles) {
    static const Pattern showsDay(R"(\A(?:"[^"]*"|\[[^\]]*\]|\\.|[^"\[\\])*[dy])", true);
    std::map<int, bool> isDate;
    for (const auto format : elementIn(styles, "numFmts")) {
      isDate[format.attribute("numFmtId").as_int()] =
          showsDay.isIn(format.attribute("formatCode").value());
    }
    for (const int builtIn : {14, 15, 16, 17, 22}) {
      isDate.emplace(builtIn, true);
    }
    for (const auto style : elementsIn(elementIn(styles, "cellXfs"), "xf")) {
      isDateStyle_.push_back(isDate[style.attribute("numFmtId").as_int()]);
    }
  }

  std::string textOfCell(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string_view value = elementIn(cell, "v").text().get();
    if (type == "inlineStr") {
      return richTextOf(elementIn(cell, "is"));
    }
    if (type == "s" && !value.empty()) {
      const auto index = parseNumber<std::size_t>(value).value_or(strings_.size());
      return index < strings_.size()
                 ? strings_[index]
                 : throw InputError(Message("is damaged or cut short: {}", "sharedStrings.xml"));
    }
    const auto number = type == "n" ? parseNumber<double>(value) : std::nullopt;
    if (!number) {
      return withUnixLineEnds(decodeText(withoutEscapes(value)));
    }
    constexpr double daysTo1904 = 1462;
    const std::size_t style = cell.attribute("s").as_uint();
    const auto time = timeOfSerial(*number + (countsFrom1904_ ? daysTo1904 : 0));
    return time && style < isDateStyle_.size() && isDateStyle_[style]
               ? isoText(*time)
               : fmt::format("{:.15g}", *number);
  }

  std::vector<SheetRow> rowsOf(pugi::xml_node sheet) {
    std::vector<SheetRow> rows;
    std::size_t number = 0;
    for (const auto element : elementsIn(elementIn(sheet, "sheetData"), "row")) {
      number = element.attribute("r").as_ullong(number + 1);
      SheetRow row{.line = number, .number = number};
      std::size_t next = 0;
      for (const auto cell : elementsIn(element, "c")) {
        const auto column = columnOfCell(cell.attribute("r").value()).value_or(next);
        next = column + 1;
        if (auto text = textOfCell(cell); !text.empty()) {
          const auto width = std::max(next, row.cells.size());
          spend(text.size() + ((width - row.cells.size()) * sizeof(std::string)));
          row.cells.resize(width);
          row.cells[column] = std::move(text);
        }
      }
      if (!row.isEmpty()) {
        rows.push_back(std::move(row));
      }
    }
    return rows;
  }

  /// A small file can use one long text, or a far column, a million times.
  void spend(std::size_t bytes) {
    size_.count += bytes;
    if (size_ > maxWorkbookSize) {
      throw InputError(Message("is larger than {}", toText(maxWorkbookSize)));
    }
  }

  std::map<std::string, std::string> parts_;
  std::vector<std::string> strings_;
  std::vector<bool> isDateStyle_;
  bool countsFrom1904_ = false;
  Bytes size_;
};

}  // namespace

std::vector<NamedSheet> parseWorkbook(std::string_view bytes, const std::string& fileName) try {
  return WorkbookReader(bytes).sheets();
} catch (const InputError& error) {
  throw InputError(error.diagnostic().message, {fileName});
}

std::optional<ClockTime> timeOfSerial(double days) {
  constexpr double year1970 = 25'569;
  constexpr double year2100 = 73'051;
  if (std::isnan(days) || days < year1970 || days >= year2100) {
    return std::nullopt;
  }
  // Whole seconds are cut and not rounded, so that 23:59:59.7 is on its own day.
  const std::chrono::milliseconds since1970(std::llround((days - year1970) * 86'400'000));
  const auto seconds = floor<std::chrono::seconds>(since1970 + std::chrono::milliseconds(5));
  return {{.shown = std::chrono::local_seconds(seconds), .isDateAlone = days == std::floor(days)}};
}

}  // namespace grader
