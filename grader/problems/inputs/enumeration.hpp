#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/model/input_description.hpp"

namespace grader {

struct Enumeration {
  std::vector<std::string> texts;  ///< Simplest first, once each.
  bool isWhole = false;            ///< The shape has no others.
};

/// Up to `count` of the shortest texts of `shape`. The work is bounded, so a shape whose texts
/// are all very long gives few or none.
Enumeration shortestTexts(const Shape& shape, std::size_t count);

}  // namespace grader
