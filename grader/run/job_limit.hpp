#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace grader {

/// Holds everything that one process grades to `--jobs` solutions at a time, first come first
/// served. It is taken with `std::unique_lock`, and never twice by one thread.
class JobLimit {
 public:
  explicit JobLimit(unsigned jobs) : allowed_(jobs) {}

  void lock() {
    std::unique_lock guard(counting_);
    const auto ticket = tickets_++;
    freed_.wait(guard, [&] { return ticket < allowed_; });
  }

  void unlock() {
    const std::lock_guard guard(counting_);
    ++allowed_;
    freed_.notify_all();
  }

 private:
  std::mutex counting_;
  std::condition_variable freed_;
  std::uint64_t tickets_ = 0;
  std::uint64_t allowed_;
};

}  // namespace grader
