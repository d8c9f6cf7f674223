#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "grader/model/units.hpp"
#include "grader/sandbox/descriptor.hpp"

namespace grader::sandbox {

struct Usage {
  std::chrono::microseconds cpu{0};
  Bytes memory;
  std::size_t tasks = 0;
};

/// The processes of a command: all others in our namespace, or else those of its process group.
class Processes {
 public:
  Processes();
  Processes(const Processes&) = delete;
  Processes& operator=(const Processes&) = delete;
  ~Processes() {
    endKept();
    endAll();
  }

  void follow(pid_t main) { main_ = main; }

  /// One child of ours may outlive the commands, and is not counted among their processes.
  void keep(pid_t child) { kept_ = child; }
  pid_t kept() const { return kept_; }  ///< 0 once it has gone.
  void endKept();

  /// Readable when a child may have ended.
  int events() const { return childSignals_.get(); }

  /// Collects those that have ended. Returns the main one's wait status if it was among them.
  std::optional<int> reap();

  /// Their folders in /proc.
  std::vector<std::string> procFolders() const;

  /// What they use now, and what the ended ones used. Shared pages count once past `memoryLimit`.
  Usage usage(const std::vector<std::string>& processes, Bytes memoryLimit) const;

  /// The longest that any thread has waited for a processor.
  std::chrono::microseconds longestWait() const;

  /// Kills them all. Returns what they used, and starts counting afresh.
  Usage endAll();

 private:
  std::optional<int> collect(pid_t whom, int waitOptions);

  /// Whether killing them one by one has left none.
  bool endEachInNamespace();

  /// For `kill` and `wait4`. `kill(-1)` would reach far more than a box anywhere but in its own
  /// namespace.
  pid_t everyone() const { return ownsNamespace_ ? -1 : -main_; }

  bool ownsNamespace_ = getpid() == 1;
  pid_t main_ = 0;
  pid_t kept_ = 0;
  Descriptor childSignals_;
  Usage ended_;
};

}  // namespace grader::sandbox
