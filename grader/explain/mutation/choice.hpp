#pragma once

#include <vector>

#include "grader/explain/editor.hpp"

namespace grader::mutation {

/// The candidates that are worth running as mutants. Every line's likeliest comes before any line's
/// second, so that a search that is cut short has still seen the whole solution.
std::vector<Candidate> mutantsAmong(std::vector<Candidate> candidates, const Solution& solution);

}  // namespace grader::mutation
