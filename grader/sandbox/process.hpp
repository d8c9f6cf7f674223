#pragma once

#include <memory>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/protocol.hpp"

namespace grader::sandbox {

/// A supervisor: a child with a socket for its stdin, no environment and, if we are root, no
/// privileges. It is expected to exit when the socket closes.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Throws if it has gone, with what it printed.
  Reply ask(const Request& request);

 private:
  struct Child;

  Descriptor socket_;
  MemoryFile log_;
  std::unique_ptr<Child> child_;
};

}  // namespace grader::sandbox
