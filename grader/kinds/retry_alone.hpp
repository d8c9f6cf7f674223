#pragma once

#include <memory>

#include "grader/model/runner.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace grader {

/// Other jobs slow a program down even in processor time, so a case that runs out of time is run
/// again with the sandbox to itself. Once a solution has timed out alone, it gets no more retries.
std::unique_ptr<Runner> withRetryAlone(std::unique_ptr<Runner> runner, sandbox::Sandbox& sandbox);

}  // namespace grader
