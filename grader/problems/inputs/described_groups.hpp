#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/kinds/kind.hpp"
#include "grader/problems/inputs/described_inputs.hpp"

namespace grader {

/// How many cases a suite can afford when the teacher does not say.
std::size_t usualCaseCount(const Kind& kind, const Reference& rules);

/// The smallest inputs, boundary values and a random sample, about `count` together; or one
/// group of all the inputs, if they are that few. Throws InputError if it finds none.
std::vector<InputGroup> usualGroups(const DescribedInputs& inputs, std::size_t count,
                                    Random& random);

}  // namespace grader
