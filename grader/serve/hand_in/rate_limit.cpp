#include "grader/serve/hand_in/rate_limit.hpp"

namespace grader::serve::hand_in {

bool RateLimit::admits(const std::string& key, Clock::time_point now) {
  const std::lock_guard lock(counting_);
  while (!passed_.empty() && now - passed_.front().first >= std::chrono::minutes(1)) {
    if (const auto& old = passed_.front().second; --counts_[old] == 0) {
      counts_.erase(old);
    }
    passed_.pop_front();
  }
  if (counts_[key] >= inAMinute_) {
    return false;
  }
  ++counts_[key];
  passed_.emplace_back(now, key);
  return true;
}

}  // namespace grader::serve::hand_in
