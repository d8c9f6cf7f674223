#pragma once

#include <array>
#include <string>

#include "grader/report/wording/wording.hpp"
#include "grader/similar/compare.hpp"

namespace grader::similar {

/// The HTML of the two solutions, with their matches marked. A long one shows only the lines near
/// a match.
std::array<std::string, 2> markedListings(const ComparedProblem& problem, const ShownPair& shown,
                                          const Wording& say);

}  // namespace grader::similar
