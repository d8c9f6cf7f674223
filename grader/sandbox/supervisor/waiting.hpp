#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "grader/sandbox/supervisor/terminal.hpp"

// Whether a thread waits for input, from the system call that the kernel says it is asleep in.
// Threads are named by their folders in /proc.
namespace grader::sandbox {

enum class Wait {
  No,
  AmongOtherWork,  ///< An event loop listens, but has a timer or another thread to hear from.
  Yes
};

/// A timer that is further off than this is taken for a time-out, and not for a pause.
constexpr std::chrono::milliseconds longestPause{2000};

/// The terminal must have been seen to hold no unread input. `processes` are those of the command.
Wait waitOf(const std::string& thread, const std::vector<std::string>& processes,
            const Terminal& terminal);

/// Throws if the kernel does not show what a child's threads are waiting for.
void checkWaitsCanBeSeen(const std::string& process);

}  // namespace grader::sandbox
