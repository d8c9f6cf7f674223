#pragma once

#include <memory>

#include "grader/model/runner.hpp"

namespace grader {

constexpr const char* tapeCheck = "tape";

std::unique_ptr<Runner> makeTapeRunner(const Problem& problem, const Solution& solution);

}  // namespace grader
