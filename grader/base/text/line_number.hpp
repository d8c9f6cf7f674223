#pragma once

#include <cstddef>
#include <string_view>

namespace grader {

/// Of the line that holds that byte, counted from 1.
std::size_t lineNumberAt(std::string_view text, std::size_t offset);

}  // namespace grader
