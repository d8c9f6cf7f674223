#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/problems/inputs/parsing.hpp"

namespace grader {

/// Up to `count` texts of the shape that `whole` read `text` as, each simpler than `text`,
/// boldest step first. A very long text gets only the boldest.
std::vector<std::string> simplerTexts(const Piece& whole, std::string_view text, std::size_t count);

}  // namespace grader
