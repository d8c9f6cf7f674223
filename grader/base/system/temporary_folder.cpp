#include "grader/base/system/temporary_folder.hpp"

#include <cstdlib>

#include "grader/base/system/file.hpp"

namespace grader {

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent, std::string_view namePrefix) {
  auto pattern = (parent / namePrefix).string() + "XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throwIfUnwritten(lastSystemError(), parent);
  }
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace grader
