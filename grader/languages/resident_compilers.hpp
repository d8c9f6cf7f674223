#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "grader/sandbox/box.hpp"

namespace grader {

/// Starts a compile command that is not a process of its own, but a request to such a compiler.
constexpr const char* residentCompiler = "{resident}";

/// Compilers that stay running, each in its own box: a warm javac is thirty times quicker than a
/// new one. They run no student's code, and keep nothing of one source for the next. Threads may
/// share them.
class ResidentCompilers {
 public:
  explicit ResidentCompilers(sandbox::Sandbox& sandbox) : sandbox_(sandbox) {}

  /// Ends as a compiler's process would, with the program as the collected file.
  sandbox::Outcome compile(const Language& language, const std::vector<std::string>& arguments,
                           const std::vector<SourceFile>& sources, const sandbox::Quota& quota,
                           const sandbox::SharedFolders& shared = {});

 private:
  std::unique_ptr<sandbox::Box> take(const std::string& key, std::vector<SourceFile> files,
                                     const sandbox::SharedFolders& shared);

  sandbox::Sandbox& sandbox_;
  std::mutex lock_;
  /// By language and shared folders.
  std::multimap<std::string, std::unique_ptr<sandbox::Box>> idle_;
};

}  // namespace grader
