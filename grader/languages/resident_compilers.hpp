#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "grader/sandbox/box.hpp"

namespace grader {

/// Resident javacs, each in its own box: a warm one is thirty times quicker than a new one.
/// They run no student's code, and keep nothing of one source for the next. Threads may share them.
class JavaCompilers {
 public:
  explicit JavaCompilers(sandbox::Sandbox& sandbox) : sandbox_(sandbox) {}

  /// Ends as a compiler's process would, with the jar as the collected file.
  sandbox::Outcome compile(const std::vector<std::string>& arguments,
                           const std::vector<SourceFile>& sources, const sandbox::Quota& quota);

 private:
  std::unique_ptr<sandbox::Box> take();

  sandbox::Sandbox& sandbox_;
  std::mutex lock_;
  std::vector<std::unique_ptr<sandbox::Box>> idle_;
};

}  // namespace grader
