#pragma once

#include <chrono>

namespace grader {

/// Nominal work that may still be done. What a part spends, the whole has spent too.
class Budget {
 public:
  explicit Budget(std::chrono::microseconds amount) : left_(amount) {}

  /// Must not outlive the whole.
  Budget part(double share) {
    Budget some(std::chrono::duration_cast<std::chrono::microseconds>(left_ * share));
    some.whole_ = this;
    return some;
  }

  void add(std::chrono::microseconds more) { left_ += more; }

  void spend(std::chrono::microseconds cost) {
    for (auto* budget = this; budget != nullptr; budget = budget->whole_) {
      budget->left_ -= cost;
    }
  }

  bool covers(std::chrono::microseconds cost) const { return left_ > cost; }
  bool isSpent() const { return left_.count() <= 0; }

 private:
  std::chrono::microseconds left_;
  Budget* whole_ = nullptr;
};

}  // namespace grader
