#pragma once

#include <sys/types.h>

#include <array>

#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/confinement.hpp"

namespace grader::sandbox {

/// What a command gets as its descriptors from 0.
using ProgramEnds = std::array<int, channelDescriptor + 1>;

struct Spawned {
  pid_t pid = 0;  ///< Also its process group.
  int error = 0;  ///< Why it did not start.
};

/// Starts the whole command, less any `forkMark`.
Spawned spawn(const Request& request, const ProgramEnds& ends, Confinement* confinement);

}  // namespace grader::sandbox
