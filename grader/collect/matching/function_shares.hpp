#pragma once

#include <vector>

#include "grader/collect/matching/candidate.hpp"

namespace grader {

/// Makes the programs one, if they are Java classes that share out the problem's functions.
void joinSharesOfFunctions(const Problem& problem, std::vector<Candidates>& programs);

}  // namespace grader
