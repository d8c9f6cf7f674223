#include "grader/sandbox/shared_folder.hpp"

namespace grader::sandbox {

SharedFolder::SharedFolder(std::string name, const std::vector<SourceFile>& files)
    : name_(std::move(name)), folder_("/tmp", "grader-shared-") {
  namespace fs = std::filesystem;
  for (const auto& file : files) {
    writeFile(path() / file.name, file.bytes);
  }
  // A box may run as another user.
  constexpr fs::perms forAll{0755};
  fs::permissions(path(), forAll);
  for (const auto& entry : fs::recursive_directory_iterator(path())) {
    fs::permissions(entry, forAll);
  }
}

}  // namespace grader::sandbox
