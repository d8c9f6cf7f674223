#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "grader/problems/checked_suite.hpp"

namespace grader {

struct KillingCase {
  std::string mutant;
  Case test;
};

struct MutationReport {
  std::size_t mutants = 0;
  std::size_t killed = 0;
  std::size_t separated = 0;  ///< Survivors that fail an input from outside the suite.
  std::size_t inputsSearched = 0;
  std::vector<KillingCase> killingCases;  ///< Cases that between them kill those survivors.

  std::size_t notToldApart() const { return mutants - killed - separated; }
};

/// Puts the suite to every mutant of an accepted Turing machine, and then looks among the
/// reference's small and random inputs for one that each survivor fails.
MutationReport testMutants(const CheckedSuite& suite, const SourceFile& acceptedMachine,
                           std::uint64_t seed);

}  // namespace grader
