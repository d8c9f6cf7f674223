#include "grader/store/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

bool alreadyHolds(const fs::path& file, std::string_view bytes) {
  std::error_code absent;
  return fs::file_size(file, absent) == bytes.size() && readFile(file, bytes.size()) == bytes;
}

bool sameContents(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  if (fs::file_size(one) != fs::file_size(other, absent)) {
    return false;
  }
  std::array files{std::ifstream(one, std::ios::binary), std::ifstream(other, std::ios::binary)};
  std::array blocks{std::string(1U << 16U, '\0'), std::string(1U << 16U, '\0')};
  while (files[0] && blocks[0] == blocks[1]) {
    files[0].read(blocks[0].data(), std::ssize(blocks[0]));
    files[1].read(blocks[1].data(), std::ssize(blocks[1]));
  }
  return blocks[0] == blocks[1];
}

bool staysInside(const fs::path& name) {
  return name.is_relative() && std::ranges::count(name, fs::path("..")) == 0;
}

std::string listing(const std::set<std::string>& names) {
  return joined({names.begin(), names.end()}, "\n") + "\n";
}

}  // namespace

OutputFolder::OutputFolder(fs::path path, const std::function<void()>& onWaiting)
    : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(privateFolder(), error);
  throwIfUnwritten(error, path_);
  lock_ = open((privateFolder() / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock_ < 0) {
    throwIfUnwritten(lastSystemError(), path_);
  }
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (onWaiting) {
      onWaiting();
    }
    flock(lock_, LOCK_EX);
  }
  fs::remove_all(stagingFolder(), error);
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  fs::remove_all(stagingFolder(), ignored);
  close(lock_);
}

void OutputFolder::keep(const std::string& name) {
  const std::lock_guard lock(staging_);
  names_.insert(name);
}

void OutputFolder::writeDraft(const std::string& name,
                              const std::function<void(std::ostream&)>& write) {
  const auto draft = stagingFolder() / name;
  std::error_code error;
  fs::create_directories(draft.parent_path(), error);
  std::ofstream file(draft, std::ios::binary);
  write(file);
  file.close();
  if (!file) {
    throwIfUnwritten(error ? error : lastSystemError(), path_ / name);
  }
  const std::lock_guard lock(staging_);
  staged_.insert(name);
}

void OutputFolder::stage(const std::string& name, std::string_view bytes) {
  keep(name);
  if (!alreadyHolds(path_ / name, bytes)) {
    writeDraft(name, [&](std::ostream& file) { file << bytes; });
  }
}

bool OutputFolder::stage(const std::string& name, const std::function<void(std::ostream&)>& write) {
  keep(name);
  writeDraft(name, write);
  if (!sameContents(stagingFolder() / name, path_ / name)) {
    return true;
  }
  const std::lock_guard lock(staging_);
  staged_.erase(name);
  return false;
}

std::string OutputFolder::signatureOf(std::string_view author) const {
  Digest digest;
  digest.add(author);
  const auto names = fs::exists(manifest()) ? readFile(manifest()) : "";
  for (const auto name : lines(names)) {
    digest.add(stampOf(path_ / name));
  }
  return digest.hex();
}

void OutputFolder::sign(std::string_view author) {
  // Unsigned reports are merely written again, so a failure here is none.
  std::ofstream(privateFolder() / "signature") << signatureOf(author);
}

bool OutputFolder::isSignedBy(std::string_view author) const {
  return alreadyHolds(privateFolder() / "signature", signatureOf(author));
}

void OutputFolder::commit() {
  const auto earlier = fs::exists(manifest()) ? readFile(manifest()) : "";
  auto written = names_;
  for (const auto name : lines(earlier)) {
    written.emplace(name);
  }
  // All that can need disk space comes before the first file is replaced.
  writeFile(manifest(), listing(written));
  writeFile(stagingFolder() / "written", listing(names_));
  for (const auto& name : staged_) {
    fs::create_directories((path_ / name).parent_path());
  }
  for (const auto& name : std::exchange(staged_, {})) {
    fs::rename(stagingFolder() / name, path_ / name);
  }
  for (const auto& name : written) {
    if (!names_.contains(name) && staysInside(name) && fs::is_regular_file(path_ / name)) {
      fs::remove(path_ / name);
    }
  }
  fs::rename(stagingFolder() / "written", manifest());
}

}  // namespace grader
