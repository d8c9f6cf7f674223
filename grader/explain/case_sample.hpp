#pragma once

#include <cstddef>
#include <vector>

#include "grader/problems/checked_suite.hpp"

namespace grader {

std::vector<const Case*> casesOf(const CheckedSuite& suite);

/// The failing case, and then at most `most` from all over the suite.
std::vector<const Case*> sampleAfter(const Case& failing, const CheckedSuite& suite,
                                     std::size_t most);

}  // namespace grader
