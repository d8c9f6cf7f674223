#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "grader/run/course.hpp"

namespace grader {

/// The seed that the problem's `generated.yaml` was made with; 1 if there is none to be read.
std::uint64_t recordedSeed(const Problem& problem);

/// The reference's groups, with cases added that tell the accepted Turing machines from their
/// mutants. It has no groups if the problem has no generator.
Suite generateSuite(Course& course, const Problem& problem, std::uint64_t seed);

}  // namespace grader
