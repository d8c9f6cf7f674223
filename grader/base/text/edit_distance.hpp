#pragma once

#include <cstddef>
#include <string_view>

namespace grader {

/// How many bytes must be added, dropped or changed to make one the other.
std::size_t editDistance(std::string_view a, std::string_view b);

}  // namespace grader
