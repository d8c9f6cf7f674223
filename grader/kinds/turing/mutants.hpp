#pragma once

#include "grader/kinds/kind.hpp"

namespace grader {

/// See `MutantTester`.
MutationReport testMachineMutants(const Solution& solution, const Limits& limits,
                                  MutationCases cases);

}  // namespace grader
