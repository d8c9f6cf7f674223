#pragma once

#include <cstddef>
#include <vector>

#include "grader/problems/checked_suite.hpp"

namespace grader {

/// In an input that is mostly one number, nobody can tell which of them matters. For such a `test`,
/// up to `most` cases that are as long and differ only by having more distinct numbers, best first.
std::vector<Case> moreOrdinaryCases(const CheckedSuite& suite, const Case& test, std::size_t most);

}  // namespace grader
