#pragma once

#include <string_view>

#include "grader/model/problem.hpp"

namespace grader {

/// Whether `answer` is `expected`, as far as the problem's `compare` cares.
bool sameAnswer(const Problem& problem, std::string_view input, std::string_view expected,
                std::string_view answer);

}  // namespace grader
