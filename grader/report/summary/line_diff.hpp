#pragma once

#include <cstddef>
#include <vector>

#include "grader/model/evidence.hpp"
#include "grader/report/summary/difference.hpp"

namespace grader {

struct DiffLine {
  enum class Side { Both, Got, Expected };

  Side side = Side::Both;
  std::size_t number = 0;  ///< In the text that it is from; in `got`, if it is in both.
  std::vector<Stretch> stretches;
};

/// What to take from `got` and add to it to have `expected`. Empty if their lines are the same.
std::vector<DiffLine> lineDiff(const Passage& passage);

/// `-` for a line that is wrong, and `+` for one that should be there.
const char* signOf(const DiffLine& line);

}  // namespace grader
