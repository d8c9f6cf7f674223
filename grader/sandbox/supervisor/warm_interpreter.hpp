#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/confinement.hpp"
#include "grader/sandbox/supervisor/processes.hpp"
#include "grader/sandbox/supervisor/spawn.hpp"

namespace grader::sandbox {

/// A process that has been forked for a request, and has yet to be told its arguments.
struct Fork {
  pid_t pid = 0;
  Descriptor orders;

  /// Lets it run.
  void release(const Request& request);
};

/// The words of a command before its `forkMark`, kept running with a socket for stdin. It
/// serves every box that has the same hidden files, so until it forks it must read no others.
///
/// For each run it is sent a byte with five descriptors: the four streams, and a pipe. It answers
/// with a line that holds the id of an orphan, which we adopt. That reads the other words from the
/// pipe, each ended by a NUL, and then `go`. So the interpreter itself never sees a run's data, and
/// all that a run can do to it is to stop or kill it.
class WarmInterpreter {
 public:
  WarmInterpreter(Processes& processes, Confinement* confinement)
      : processes_(processes), confinement_(confinement) {}

  /// Nothing if the command must be started whole.
  std::optional<Fork> fork(const Request& request, const ProgramEnds& ends);

 private:
  bool serves(const Request& request) const;
  bool start(const Request& request);
  std::optional<Fork> ask(const ProgramEnds& ends);

  Processes& processes_;
  Confinement* confinement_;
  Request started_;
  Descriptor socket_;
  bool hasFailed_ = false;
};

}  // namespace grader::sandbox
