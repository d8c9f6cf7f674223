#pragma once

#include <string>
#include <string_view>

#include "grader/languages/calls/signature.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// `how`, with the tolerance that values of `type` have.
Comparison comparisonFor(Type type, Comparison how);

/// Whether two answers of `function`, written as JSON, are the same as far as `compare` cares.
/// Only its `double` and `float` parts have a tolerance.
bool sameValues(std::string_view expected, std::string_view answer, const Signature& function,
                const Comparison& how);

}  // namespace grader
