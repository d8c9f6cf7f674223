#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "grader/model/solution.hpp"

namespace grader::sandbox {

class Process;

/// Large files that many boxes read, written only once. They are the files of a supervisor that
/// runs nothing, so they go with the grader however it goes.
class SharedFolder {
 public:
  /// A box shows it under this name among its files.
  SharedFolder(std::string name, const std::vector<SourceFile>& files);
  ~SharedFolder();

  const std::string& name() const { return name_; }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::string name_;
  std::unique_ptr<Process> keeper_;
  std::filesystem::path path_;
};

using SharedFolders = std::vector<std::shared_ptr<const SharedFolder>>;

}  // namespace grader::sandbox
