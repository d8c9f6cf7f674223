#pragma once

#include <memory>

#include "grader/model/runner.hpp"

namespace grader {

/// Simulates a Turing machine: the input is its first tape, and the answer its last.
std::unique_ptr<Runner> makeTapeRunner(const Problem& problem, const Solution& solution);

}  // namespace grader
