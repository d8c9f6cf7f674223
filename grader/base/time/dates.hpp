#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/time/time_zone.hpp"

// Dates as people and platforms write them, in English and Italian: `2027-03-01 23:59`,
// `Monday, 1 March 2027, 11:59 PM`, `1 marzo 2027 ore 23.59`, `2027/03/01 11:59:00 PM GMT+1`.
namespace grader {

/// How to read `03/04/2027`.
enum class DayOrder { Unknown, DayFirst, MonthFirst };

/// What the dates of one column or file show, as `25/03/2027` does. Unknown if they disagree.
DayOrder dayOrderOf(const std::vector<std::string>& texts);

/// Throws InputError, with no place, unless the text has just one reading.
ClockTime parseClockTime(std::string_view text, DayOrder order = DayOrder::Unknown);

/// Nothing where `parseClockTime` throws.
std::optional<ClockTime> clockTimeIn(std::string_view text, DayOrder order = DayOrder::Unknown);

/// A date alone is that day's last second. Throws InputError, with no place.
Instant parseDeadline(std::string_view text, const TimeZone& zone,
                      DayOrder order = DayOrder::Unknown);

/// `mar`, `March` or `marzo`.
bool isMonthName(std::string_view word);

}  // namespace grader
