#include "grader/base/system/durable_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "grader/base/system/file.hpp"

namespace grader {

void writeFileDurably(const std::filesystem::path& path, std::string_view bytes) {
  auto folder = absolute(path).parent_path();
  auto existing = folder;
  std::error_code error;
  while (!exists(existing, error) && existing.has_relative_path()) {
    existing = existing.parent_path();
  }
  // The old file stays until the disk has all of the new one.
  const auto draft = folder / ("." + path.filename().string() + ".new");
  writeFile(draft, bytes);
  syncToDisk(draft);
  rename(draft, path, error);
  throwIfUnwritten(error, path);
  for (; folder != existing; folder = folder.parent_path()) {
    syncToDisk(folder);
  }
  syncToDisk(existing);
}

void syncToDisk(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const auto error =
      descriptor < 0 || fsync(descriptor) != 0 ? lastSystemError() : std::error_code();
  if (descriptor >= 0) {
    close(descriptor);
  }
  throwIfUnwritten(error, path);
}

}  // namespace grader
