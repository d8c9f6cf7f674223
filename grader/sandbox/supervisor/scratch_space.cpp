#include "grader/sandbox/supervisor/scratch_space.hpp"

#include <sys/stat.h>
#include <sys/vfs.h>

#include <filesystem>
#include <map>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/request.hpp"

namespace grader::sandbox {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxScratchEntries = 10'000;
constexpr std::size_t blockSize = 512;

/// The bytes in files that have been deleted but are still open.
std::size_t namelessBytes(const std::vector<std::string>& processes) {
  std::map<ino_t, std::size_t> sizes;
  for (const auto& process : processes) {
    std::error_code gone;
    for (fs::directory_iterator entry(process + "/fd", gone), end; entry != end;
         entry.increment(gone)) {
      struct stat status{};
      if (stat(entry->path().c_str(), &status) == 0 && status.st_nlink == 0) {
        sizes[status.st_ino] = status.st_blocks * blockSize;
      }
    }
  }
  std::size_t total = 0;
  for (const auto& [file, size] : sizes) {
    total += size;
  }
  return total;
}

}  // namespace

bool scratchFileSystemIsFull() {
  struct statfs status{};
  checked(statfs(scratchFolder, &status), "statfs");
  return status.f_bavail == 0 || status.f_files - status.f_ffree > maxScratchEntries;
}

bool scratchFolderIsFull(const std::vector<std::string>& processes) {
  std::size_t entries = 0;
  std::size_t bytes = namelessBytes(processes);
  std::error_code error;
  for (fs::recursive_directory_iterator entry(scratchFolder, error), end; entry != end;
       entry.increment(error)) {
    struct stat status{};
    const bool closed = lstat(entry->path().c_str(), &status) != 0 && errno != ENOENT;
    bytes += status.st_blocks * blockSize;
    if (closed || ++entries >= maxScratchEntries || bytes >= scratchSize.count) {
      return true;
    }
  }
  // What cannot be measured may hold anything.
  return bytes >= scratchSize.count || error == std::errc::permission_denied ||
         error == std::errc::filename_too_long;
}

}  // namespace grader::sandbox
