#pragma once

#include <cstddef>
#include <vector>

#include "grader/similar/measure/code.hpp"
#include "grader/similar/measure/overlap.hpp"

namespace grader::similar {

/// Symbols in a row that two solutions both have.
struct Stretch {
  std::size_t inFirst = 0;
  std::size_t inSecond = 0;
  std::size_t length = 0;
  bool isCommon = false;  ///< Many others have it too.
};

/// The longest first, and no symbol twice: greedy string tiling.
std::vector<Stretch> matchingStretches(const Code& first, const Code& second,
                                       const Overlap& shapes);

}  // namespace grader::similar
