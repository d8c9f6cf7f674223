#pragma once

#include <string>
#include <string_view>

// Ids, which spreadsheets take for numbers and dates.
namespace grader {

/// And has at least one.
bool isAllDigits(std::string_view text);

/// `="007"` if a spreadsheet would not keep `007` as it is; otherwise nothing.
std::string shieldedId(std::string_view id);

/// `007` from `="007"` or `'007`.
std::string unshieldedId(std::string_view cell);

/// Whether it is like `1.23457E+11`, from which the id cannot be had back.
bool isRoundedId(std::string_view id);

/// `02-Jan`, `gen-02` or `01/02/2026`, as a spreadsheet shows what it took for a date.
bool isSpreadsheetDate(std::string_view id);

/// The same for `007` and `7`, and for a letter with or without its accent.
std::string looseId(std::string_view id);

}  // namespace grader
