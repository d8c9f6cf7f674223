#pragma once

#include <optional>
#include <string_view>

#include "grader/model/runner.hpp"
#include "grader/sandbox/request.hpp"

// From a problem's limits to a box's quota, and from how a process ended to how it is judged.
namespace grader {

sandbox::Quota quotaFor(const Limits& limits, const Language& language);

/// For a process that times each call or test itself, and is replaced when it has had its share.
sandbox::Quota quotaForHarness(Limits limits, const Language& language);

/// Tells a harness the time that each call may use, and may wait.
void addTimeLimits(std::vector<std::string>& command, const Limits& limits);

/// A fault of ours: no code of the student's has run yet.
[[noreturn]] void throwHarnessDidNotStart(const sandbox::Outcome& outcome);

/// Leaves a solution that needs `what` to the teacher.
[[noreturn]] void throwLacking(std::string_view what, std::string log = {});

/// The same, if `record` is `lacks STRING`; see calls/wire.hpp.
void throwIfLacking(std::string_view record);

/// The same, if the first line of a compiler's log is `lacks` and a name.
void throwIfLacking(const CompileError& error);

/// Nothing if the process ended well.
std::optional<Fault> faultOf(const sandbox::Outcome& outcome, const Limits& limits,
                             const Language& language);

/// Whether stderr shows an uncaught exception, which exits with 1 just as a program may by choice.
bool showsException(std::string_view err);

/// Nominal, from what the runtime said. Only overflowing a stack as large as the memory is slow.
Duration costOfError(std::string_view report);

/// Nominal: filling the memory with calls, and the runs that then find the cause.
constexpr Duration costOfEndlessRecursion{1500};

Fault tooSlow(const Limits& limits);
Fault tooIdle(const Limits& limits);
Fault tooBig(const Limits& limits);

}  // namespace grader
