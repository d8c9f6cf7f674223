#pragma once

#include <optional>

#include "grader/model/runner.hpp"
#include "grader/sandbox/request.hpp"

// From a problem's limits to a box's quota, and from how a process ended to how it is judged.
namespace grader {

sandbox::Quota quotaFor(const Limits& limits, const Language& language);

/// Tells a harness the time that each call may use, and may wait.
void addTimeLimits(std::vector<std::string>& command, const Limits& limits);

/// A fault of ours: no code of the student's has run yet.
[[noreturn]] void throwHarnessDidNotStart(const sandbox::Outcome& outcome);

/// Nothing if the process ended well.
std::optional<Fault> faultOf(const sandbox::Outcome& outcome, const Limits& limits,
                             const Language& language);

Fault tooSlow(const Limits& limits);
Fault tooIdle(const Limits& limits);
Fault tooBig(const Limits& limits);

}  // namespace grader
