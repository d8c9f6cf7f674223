#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace grader {

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
std::string textCell(std::string_view raw);

/// Nor does a spreadsheet take this one for a number or a date.
std::string idCell(std::string_view id);

std::string scoreCell(std::optional<double> score);

}  // namespace grader
