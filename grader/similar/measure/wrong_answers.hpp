#pragma once

#include <cstddef>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

/// A few students who fail the same cases with the same answers.
struct RareMistake {
  std::vector<std::size_t> works;
  std::size_t graded = 0;  ///< How many solutions were run.
  FailedCase example;
};

/// Only grades that were given to these very files count.
std::vector<RareMistake> rareMistakes(const ProblemWorks& problem, const Results& results);

}  // namespace grader::similar
