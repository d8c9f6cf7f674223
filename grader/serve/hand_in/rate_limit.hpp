#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <utility>

namespace grader::serve::hand_in {

/// Lets each key pass so many times in any minute. Threads may share one.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  explicit RateLimit(std::size_t inAMinute) : inAMinute_(inAMinute) {}

  /// A refusal does not count, so waiting for a minute is always enough.
  bool admits(const std::string& key, Clock::time_point now = Clock::now());

 private:
  std::size_t inAMinute_;
  std::mutex counting_;
  std::deque<std::pair<Clock::time_point, std::string>> passed_;
  std::map<std::string, std::size_t> counts_;
};

}  // namespace grader::serve::hand_in
