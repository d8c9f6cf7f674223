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
/// Each is cut at `mostBytes`, in case the record was not ours.
std::vector<DiffLine> lineDiff(const Passage& passage, std::size_t mostBytes = 4000);

/// `-` for a line that is wrong, and `+` for one that should be there.
const char* signOf(const DiffLine& line);

}  // namespace grader
