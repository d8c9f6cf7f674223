#pragma once

#include <ctime>
#include <optional>
#include <string_view>

// Dates in English and Italian.
namespace grader {

/// The last moment that `Thursday, 31 December 2099, 11:59 PM` can mean, since it names no zone.
std::optional<std::time_t> latestReadingOf(std::string_view moodleDate);

/// `mar`, `March` or `marzo`.
bool isMonthName(std::string_view word);

/// `02-Jan`, `gen-02` or `01/02/2026`, as a spreadsheet shows what it took for a date.
bool isSpreadsheetDate(std::string_view text);

}  // namespace grader
