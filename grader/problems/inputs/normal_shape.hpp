#pragma once

#include "grader/kinds/kind.hpp"
#include "grader/model/input_description.hpp"

namespace grader {

/// `shape` as a suite spells its texts, so that a suite's inputs parse as it.
Shape normalShape(const Shape& shape, const Kind& kind);

}  // namespace grader
