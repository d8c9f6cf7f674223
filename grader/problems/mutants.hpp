#pragma once

#include <cstdint>

#include "grader/kinds/kind.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// For a kind with a `mutantTester`. The cases outside the suite are the reference's small and
/// random inputs.
MutationReport testMutants(const CheckedSuite& suite, const Solution& accepted, std::uint64_t seed);

}  // namespace grader
