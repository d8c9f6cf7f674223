#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

namespace grader {

/// How many bytes the two share at their starts, and at their ends.
std::size_t commonStart(std::string_view one, std::string_view other);
std::size_t commonEnd(std::string_view one, std::string_view other);

/// Each without their common start, and then without their common end.
std::pair<std::string_view, std::string_view> differingParts(std::string_view one,
                                                             std::string_view other);

}  // namespace grader
