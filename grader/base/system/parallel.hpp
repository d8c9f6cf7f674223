#pragma once

#include <cstddef>
#include <functional>

namespace grader {

/// The processors that this process may use.
unsigned availableProcessors();

/// Calls `task(0)` to `task(count - 1)`, starting them in order, on up to `jobs` threads.
/// If some throw, the exception of the earliest is thrown again.
void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& task);

}  // namespace grader
