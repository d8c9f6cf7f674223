#pragma once

#include <memory>

#include "grader/model/problem.hpp"

namespace grader {

/// `rules`, with the inputs that `problem.inputs` describes. Both must outlive it.
std::unique_ptr<Reference> withDescribedInputs(const Problem& problem, const Reference& rules);

}  // namespace grader
