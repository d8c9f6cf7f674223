#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// What fails here throws InputError, with the path and the cause.
namespace grader {

/// The bytes of a regular file of at most `maxBytes`.
std::string readFile(const std::filesystem::path& path, std::uintmax_t maxBytes = 64U << 20U);

/// Makes the folders too. A reader finds the old file or the new one, never a part.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Sorted by name, so that nothing depends on the order a disk keeps.
std::vector<std::filesystem::directory_entry> listFolder(const std::filesystem::path& folder);

/// Its path, size and time of change: enough to tell that it has been replaced.
std::string stampOf(const std::filesystem::path& file);

void throwIfUnwritten(std::error_code error, const std::filesystem::path& path);

/// Why the last call failed. It is an error even if a stream failed and left no `errno`.
std::error_code lastSystemError();

/// A private folder that is deleted with this object. Throws InputError if it cannot be made.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path(),
      std::string_view namePrefix = "grader-");
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace grader
