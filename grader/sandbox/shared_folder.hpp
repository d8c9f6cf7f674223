#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grader/base/system/file.hpp"
#include "grader/model/solution.hpp"

namespace grader::sandbox {

/// Large files that many boxes read, written only once. Other users of the machine may read them
/// too, so they must hold nothing secret.
class SharedFolder {
 public:
  /// A box shows it under this name among its files.
  SharedFolder(std::string name, const std::vector<SourceFile>& files);

  const std::string& name() const { return name_; }
  const std::filesystem::path& path() const { return folder_.path(); }

 private:
  std::string name_;
  TemporaryFolder folder_;
};

using SharedFolders = std::vector<std::shared_ptr<const SharedFolder>>;

}  // namespace grader::sandbox
