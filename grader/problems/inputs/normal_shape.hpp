#pragma once

#include "grader/model/input_description.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// `shape` as a suite spells its texts, so that a suite's inputs parse as it: tapes in capitals,
/// and calls with no spaces outside their strings.
Shape normalShape(const Shape& shape, Kind kind);

}  // namespace grader
