#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/processes.hpp"
#include "grader/sandbox/supervisor/streams.hpp"
#include "grader/sandbox/supervisor/typist.hpp"
#include "grader/sandbox/supervisor/warm_interpreter.hpp"
#include "grader/sandbox/supervisor/workspace.hpp"

namespace grader::sandbox {

/// Runs requests, one at a time and each within its quota.
class Commands {
 public:
  explicit Commands(Workspace& workspace)
      : workspace_(workspace), warm_(processes_, workspace.confinement()) {}

  /// No process is left when it returns, unless a resident command has replied.
  Outcome run(const Request& request);

 private:
  using Clock = std::chrono::steady_clock;

  /// Returns why it did not start, or 0.
  int start(const Request& request);

  /// Until the command ends, replies or passes a limit.
  Outcome follow(const Request& request);

  /// Returns whether a child may have ended.
  bool awaitEvents(Duration longest);
  std::optional<Ending> inspect(const Quota& quota, Clock::duration elapsed);

  Workspace& workspace_;
  Processes processes_;
  WarmInterpreter warm_;
  std::unique_ptr<Streams> streams_;
  std::optional<Typist> typist_;
  Usage before_;  ///< What a resident command had used when this request came.
  Bytes peakMemory_;
  std::chrono::microseconds costOfTyping_{0};  ///< Processor time that is not held against it.
};

}  // namespace grader::sandbox
