#pragma once

#include <string>

#include "grader/model/problem.hpp"

namespace grader {

/// Whether `answer` is `expected`, as far as the problem's `compare` cares.
bool sameText(std::string expected, std::string answer, const Comparison& how);

}  // namespace grader
