#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace grader::sandbox {

/// Throws if a system call returned -1.
template <typename Result>
Result checked(Result result, const char* call) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), call);
  }
  return result;
}

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (isOpen()) {
      close(number_);
    }
  }

  int get() const { return number_; }
  bool isOpen() const { return number_ >= 0; }

  Descriptor copy() const { return Descriptor(checked(fcntl(number_, F_DUPFD_CLOEXEC, 0), "dup")); }

  /// Empty unless it is a regular file.
  std::string contents(std::size_t limit = std::string::npos) const {
    struct stat status{};
    if (fstat(number_, &status) != 0 || !S_ISREG(status.st_mode)) {
      return {};
    }
    std::string bytes(std::min<std::size_t>(status.st_size, limit), '\0');
    bytes.resize(checked(pread(number_, bytes.data(), bytes.size(), 0), "read"));
    return bytes;
  }

  /// Writes from the start of the file, and leaves its position there.
  void fill(std::string_view bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
      done += checked(pwrite(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(done)),
                      "write");
    }
  }

 private:
  int number_ = -1;
};

}  // namespace grader::sandbox
