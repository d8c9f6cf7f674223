#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

namespace grader::sandbox {

class Process;

/// Supervisors of tools and warm interpreters, between one solution and the next. Threads may share
/// this.
class IdleSupervisors {
 public:
  IdleSupervisors();
  ~IdleSupervisors();

  /// Null if none was kept under this key.
  std::unique_ptr<Process> take(const std::string& key);

  /// If there are too many, the one that has been idle for longest goes.
  void keep(std::string key, std::unique_ptr<Process> supervisor);

 private:
  using Entry = std::pair<std::string, std::unique_ptr<Process>>;

  std::mutex lock_;
  std::list<Entry> idle_;
};

}  // namespace grader::sandbox
