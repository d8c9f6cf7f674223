#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/base/text/message.hpp"
#include "grader/base/time/dates.hpp"

// One cell of a form's sheet.
namespace grader {

/// Empty, or what people put in a question that they must answer and cannot: `-`, `n/a`.
bool saysNothing(std::string_view cell);

/// What Microsoft puts for someone who did not sign in.
bool isAnonymous(std::string_view cell);

/// In any language. It only sorts the columns: what a text is in is for the matching to say.
bool looksLikeCode(std::string_view cell);

bool isOnlyLinks(std::string_view cell);

/// A date, or the number that a spreadsheet keeps for it.
std::optional<ClockTime> timeInCell(std::string_view cell, DayOrder order);

/// The source that was pasted, less what the form and the spreadsheet added.
std::string sourceInCell(std::string_view cell);

/// A phone types `“` for `"`. Nothing if the source has no such quotes, or has plain ones too.
std::optional<std::string> withStraightQuotes(std::string_view source);

/// Why the cell may not hold the work as the student had it. Empty if it does.
Message damageTo(std::string_view cell, bool isMicrosofts, bool columnHasLineBreaks);

}  // namespace grader
