#pragma once

#include <string>
#include <string_view>
#include <vector>

// What is left of an output without one kind of difference.
namespace grader {

/// Less what a terminal does not show, and with one sort of space.
std::string withoutInvisibles(std::string_view text);
/// Less a terminal's escape sequences.
std::string withoutColours(std::string_view text);
/// `2,5` becomes `2.5`.
std::string withDecimalPoints(std::string_view text);
/// The lines of `longer` that are left over, if it has all those of `shorter` in their order.
std::vector<std::string_view> linesAdded(std::string_view longer, std::string_view shorter);

}  // namespace grader
