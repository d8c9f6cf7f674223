#pragma once

#include <optional>
#include <string>

#include "grader/model/input_description.hpp"
#include "grader/problems/inputs/random.hpp"

namespace grader {

/// Where in its range each length, or each value, is drawn.
enum class Lean {
  Lowest,
  Highest,
  Edges,  ///< At either end or beside it, or around zero.
  Low,
  Spread,  ///< Every order of magnitude, and often an edge.
  Even,
};

struct Leaning {
  Lean lengths = Lean::Spread;
  Lean values = Lean::Spread;
};

/// A text of `shape`; nothing if it could not find enough distinct items for a list.
std::optional<std::string> randomText(const Shape& shape, Random& random, Leaning leaning = {});

}  // namespace grader
