#pragma once

#include <xlsxwriter.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "grader/report/wording/wording.hpp"

namespace grader {

/// Filled cell by cell, in reading order.
class WorkbookSheet {
 public:
  WorkbookSheet(lxw_worksheet* sheet, lxw_format* heading, const Wording& say)
      : sheet_(sheet), heading_(heading), say_(say) {}

  void heading(std::string_view title, double width = 0);
  /// A string cell is never read as a formula, whatever it starts with.
  void text(std::string_view value);
  void number(std::optional<double> value);
  void startRow();
  void finishTable();

 private:
  lxw_worksheet* sheet_;
  lxw_format* heading_;
  Wording say_;
  std::uint32_t row_ = 0;
  std::uint16_t column_ = 0;
  std::uint16_t lastColumn_ = 0;
};

/// An xlsx file. The library writes only to disk, so it needs a folder to itself. Throws
/// InputError.
class Workbook {
 public:
  explicit Workbook(const std::filesystem::path& folder);

  /// With the columns that say who a row is about.
  WorkbookSheet addSheet(std::string_view title, const Wording& say);

  /// The file's bytes.
  std::string close();

 private:
  std::string freeName(std::string_view title);

  std::string folder_;
  std::filesystem::path file_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_;
  lxw_format* heading_ = nullptr;
  std::set<std::string> takenNames_{"", "HISTORY"};
};

}  // namespace grader
