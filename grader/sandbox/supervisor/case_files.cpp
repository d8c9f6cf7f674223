#include "grader/sandbox/supervisor/case_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>
#include <optional>

#include "grader/sandbox/descriptor.hpp"

namespace grader::sandbox {
namespace {

namespace fs = std::filesystem;

/// Not open if it is no regular file, or if any part of the name is a link.
Descriptor openInScratch(const fs::path& name) {
  Descriptor place(open(scratchFolder, O_PATH | O_CLOEXEC));
  struct stat status{};
  for (const auto& part : name) {
    if (!place.isOpen() || fstatat(place.get(), part.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
      return {};
    }
    // A beginner's `open` that names no mode gets one by chance.
    if (const mode_t needed = S_IRUSR | (S_ISDIR(status.st_mode) ? S_IXUSR : 0);
        (status.st_mode & needed) != needed) {
      fchmodat(place.get(), part.c_str(), S_IRWXU, 0);
    }
    place = Descriptor(
        openat(place.get(), part.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  }
  return S_ISREG(status.st_mode) ? std::move(place) : Descriptor();
}

}  // namespace

void putInScratch(const SourceFile& file) {
  fs::path path = scratchFolder;
  for (const auto& part : fs::path(file.name).parent_path()) {
    if (path /= part; !fs::is_directory(path)) {
      fs::remove(path);
      fs::create_directory(path);
    }
  }
  path /= fs::path(file.name).filename();
  fs::remove_all(path);
  Descriptor(checked(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644), "open"))
      .fill(file.bytes);
}

void bringBackWantedFiles(const Request& request, Outcome& outcome) {
  const auto limit = request.quota.output.count;
  for (const auto& name : request.wantedFiles) {
    const auto file = openInScratch(name);
    auto& bytes = outcome.wantedFiles.emplace_back();
    if (file.isOpen() && bytes.emplace(file.contents(limit + 1)).size() > limit) {
      bytes->resize(limit);
      outcome.ending = outcome.ending == Ending::Exited ? Ending::Output : outcome.ending;
    }
  }
}

}  // namespace grader::sandbox
