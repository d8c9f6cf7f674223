#include "grader/base/system/file.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"

namespace grader {

namespace fs = std::filesystem;

std::error_code lastSystemError() {
  return {errno != 0 ? errno : EIO, std::generic_category()};
}

void throwIfUnwritten(std::error_code error, const fs::path& path) {
  if (error) {
    throw InputError(Message("cannot be written: {}", error.message()), {path});
  }
}

std::string readFile(const fs::path& path, std::uintmax_t maxBytes) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error) {
    throw InputError(Message("cannot be read: {}", error.message()), {path});
  }
  if (size > maxBytes) {
    throw InputError(Message("has {} bytes; the limit is {}", size, maxBytes), {path});
  }
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file || !file.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError(Message("cannot be read: {}", lastSystemError().message()), {path});
  }
  return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(fs::absolute(path).parent_path(), error);
  const fs::path draft = path.string() + "." + std::to_string(getpid()) + ".part";
  if (!error) {
    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (file) {
      fs::rename(draft, path, error);
    } else {
      error = lastSystemError();
    }
  }
  if (error) {
    std::error_code absent;
    fs::remove(draft, absent);
  }
  throwIfUnwritten(error, path);
}

std::vector<fs::directory_entry> listFolder(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator first(folder, error);
  if (error) {
    throw InputError(Message("cannot be read: {}", error.message()), {folder});
  }
  std::vector<fs::directory_entry> entries(first, fs::directory_iterator());
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::string stampOf(const fs::path& file) {
  std::error_code absent;
  return fmt::format("{} {} {}", file.string(), fs::file_size(file, absent),
                     fs::last_write_time(file, absent).time_since_epoch().count());
}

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
