#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/protocol.hpp"

namespace grader::sandbox {

/// A supervisor: a child with a socket for its stdin, no environment and, if we are root, no
/// privileges. It is expected to exit when the socket closes.
class Process {
 public:
  /// `keeper` is the supervisor whose files folder this one is shown, if it cannot write its own.
  explicit Process(const Launch& launch, std::unique_ptr<Process> keeper = nullptr);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Throws if it has gone, with what it printed.
  Reply ask(const Request& request);

  /// Takes away those of the last call. Returns their folder.
  std::filesystem::path replaceFiles(std::vector<SourceFile> files);

  /// What the boxes that may borrow it have in common. Empty if it is one box's own.
  const std::string& loanKey() const { return loanKey_; }
  void lendUnder(std::string key) { loanKey_ = std::move(key); }

 private:
  struct Child;

  std::string loanKey_;
  std::unique_ptr<Process> keeper_;
  Descriptor socket_;
  MemoryFile log_;
  std::unique_ptr<Child> child_;
};

}  // namespace grader::sandbox
