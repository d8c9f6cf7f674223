#include "grader/report/exports/workbook.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <limits>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

void checkWritten(lxw_error error, const std::filesystem::path& file) {
  if (error != LXW_NO_ERROR) {
    throw InputError(Message("cannot be written: {}", lxw_strerror(error)), {file});
  }
}

}  // namespace

void WorkbookSheet::heading(std::string_view title, double width) {
  width = std::max(width, static_cast<double>(std::min<std::size_t>(title.size(), 24) + 4));
  worksheet_set_column(sheet_, column_, column_, width, nullptr);
  lastColumn_ = column_;
  text(title);
}

void WorkbookSheet::text(std::string_view value) {
  constexpr std::size_t longest = 4000;
  worksheet_write_string(sheet_, row_, column_++,
                         documentText(say_.quoted(excerpt(value, longest))).c_str(),
                         row_ == 0 ? heading_ : nullptr);
}

void WorkbookSheet::number(std::optional<double> value) {
  if (value) {
    worksheet_write_number(sheet_, row_, column_, *value, nullptr);
  }
  ++column_;
}

void WorkbookSheet::startRow() {
  ++row_;
  column_ = 0;
}

void WorkbookSheet::finishTable() {
  worksheet_freeze_panes(sheet_, 1, 2);
  worksheet_autofilter(sheet_, 0, 0, row_, lastColumn_);
}

Workbook::Workbook(const std::filesystem::path& folder)
    : folder_(folder), file_(folder / "draft.xlsx"), book_(nullptr, lxw_workbook_free) {
  lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder_.data()};
  book_.reset(workbook_new_opt(file_.c_str(), &options));
  checkWritten(book_ ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED, file_);
  // Any fixed date, so that the same grades make the same file.
  lxw_doc_properties properties{.created = 946'684'800};
  workbook_set_properties(book_.get(), &properties);
  heading_ = workbook_add_format(book_.get());
  format_set_bold(heading_);
  format_set_bottom(heading_, LXW_BORDER_THIN);
}

WorkbookSheet Workbook::addSheet(std::string_view title, const Wording& say) {
  auto* added = workbook_add_worksheet(book_.get(), freeName(title).c_str());
  checkWritten(added != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE, file_);
  WorkbookSheet sheet(added, heading_, say);
  sheet.heading(say("Id"), 16);
  sheet.heading(say("Name"), 26);
  return sheet;
}

std::string Workbook::close() {
  checkWritten(workbook_close(book_.release()), file_);
  auto bytes = readFile(file_, std::numeric_limits<std::uintmax_t>::max());
  std::filesystem::remove(file_);
  return bytes;
}

/// Excel allows 31 characters, not all of them, and does not tell upper from lower case.
std::string Workbook::freeName(std::string_view title) {
  auto letters = toCodePoints(printable(title)).substr(0, 26);
  const auto isRefused = [](char32_t letter) {
    return letter >= 0xfffe || std::u32string_view(U"[]:*?/\\'").find(letter) != std::string::npos;
  };
  std::ranges::replace_if(letters, isRefused, U'_');
  auto name = toUtf8(letters);
  for (int copy = 2; !takenNames_.insert(upperCased(name)).second; ++copy) {
    name = toUtf8(letters) + " " + std::to_string(copy);
  }
  return name;
}

}  // namespace grader
