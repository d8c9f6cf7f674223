#pragma once

#include <memory>
#include <vector>

#include "grader/model/solution.hpp"
#include "grader/sandbox/request.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/sandbox/shared_folder.hpp"

namespace grader::sandbox {

class Process;

/// An isolated place with some files in it, that runs one command after another. Nothing that a
/// command does is left for the next. Its exceptions are faults of ours, never of the command.
class Box {
 public:
  Box(Sandbox& sandbox, std::vector<SourceFile> files, SharedFolders shared = {},
      std::shared_ptr<Probe> probe = {});
  Box(Sandbox& sandbox, std::vector<SourceFile> files, Isolation isolation);
  ~Box();

  Outcome run(const Request& request);

 private:
  Outcome runAsAsked(const Request& request);
  std::unique_ptr<Process> start(const std::vector<SourceFile>& files) const;
  std::unique_ptr<Process> startReusable() const;
  Outcome runUnderIdleSupervisor(Request request);

  Sandbox& sandbox_;
  std::vector<SourceFile> files_;
  SharedFolders shared_;
  std::shared_ptr<Probe> probe_;
  Isolation isolation_;
  bool hasTerminal_ = false;
  std::unique_ptr<Process> supervisor_;
};

}  // namespace grader::sandbox
