#include "grader/serve/hand_in/keeping/class_folder.hpp"

#include <fcntl.h>

#include <cstdio>
#include <utility>

#include "grader/base/system/durable_file.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/collect/class_record.hpp"

namespace grader::serve::hand_in {
namespace {

namespace fs = std::filesystem;

void moveTo(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_directories(to.parent_path(), error);
  fs::rename(from, to, error);
  throwIfUnwritten(error, to);
}

/// False on a disk that cannot, such as a network's.
bool swapPlaces(const fs::path& one, const fs::path& other) {
  return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
}

fs::path contentOf(const ClassFolder::Draft& draft) {
  return draft.path() / "student";
}

}  // namespace

ClassFolder::Draft::Draft(const ClassFolder& home, const FileTree& files)
    : TemporaryFolder(home.privateFolder(), "draft-") {
  for (const auto& [name, bytes] : files) {
    writeFile(contentOf(*this) / name, bytes);
  }
}

ClassFolder::ClassFolder(fs::path path)
    : path_(std::move(path)), private_(classRecordFolder(path_) / "hand-ins") {
  std::error_code error;
  if (fs::create_directories(private_, error)) {
    fs::permissions(private_, fs::perms::owner_all, error);
    for (const auto& folder : {private_.parent_path(), path_, path_ / ".."}) {
      syncToDisk(folder);
    }
  }
  throwIfUnwritten(error, path_);
}

void ClassFolder::removeDrafts() const {
  for (const auto& entry : listFolder(private_)) {
    if (std::error_code stays; entry.path().filename().string().starts_with("draft-")) {
      fs::remove_all(entry.path(), stays);
    }
  }
}

void ClassFolder::putInPlace(const Draft& draft, const std::string& student) const {
  if (!exists(path_ / student)) {
    moveTo(contentOf(draft), path_ / student);
    return;
  }
  for (const auto& entry : listFolder(contentOf(draft))) {
    const auto part = student / entry.path().filename();
    if (!entry.is_directory()) {
      moveTo(entry.path(), path_ / part);
    } else if (swapPlaces(entry.path(), path_ / part)) {
      try {
        keepAsEarlier(entry.path(), part);
      } catch (const InputError&) {
        continue;  // The disk is full, and the database has that version too.
      }
    } else {
      withdraw(part);
      moveTo(entry.path(), path_ / part);
    }
  }
}

void ClassFolder::withdraw(const fs::path& part) const {
  if (exists(path_ / part)) {
    keepAsEarlier(path_ / part, part);
  }
}

void ClassFolder::sync(const std::string& student, const std::string& problem) const {
  const auto home = path_ / student;
  for (const auto& entry : listFolder(home / problem)) {
    syncToDisk(entry.path());
  }
  for (const auto& path : {home / submissionFileName, home / problem, home, path_}) {
    syncToDisk(path);
  }
}

void ClassFolder::keepAsEarlier(const fs::path& folder, const fs::path& part) const {
  const auto numbered = [&](int number) {
    return private_ / "earlier" / (part.string() + "." + std::to_string(number));
  };
  int number = 1;
  while (exists(numbered(number))) {
    ++number;
  }
  moveTo(folder, numbered(number));
}

}  // namespace grader::serve::hand_in
