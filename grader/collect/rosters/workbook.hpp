#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/time/clock_time.hpp"
#include "grader/collect/rosters/sheet.hpp"

namespace grader {

/// The visible sheets of an xlsx file that are not empty. Dates become ISO text. Throws InputError.
std::vector<NamedSheet> parseWorkbook(std::string_view bytes, const std::string& fileName);

/// A spreadsheet counts the days since 1899. Nothing for a count that is no date of our time.
std::optional<ClockTime> timeOfSerial(double days);

}  // namespace grader
