#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace grader {

/// SplitMix64. Unlike the standard distributions and shuffle, it is the same on every machine.
///
/// Draw once a statement: compilers evaluate operands and arguments in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();

  /// From 0 to `bound - 1`.
  std::size_t below(std::size_t bound);

  /// From `low` to `high`, both included.
  std::size_t between(std::size_t low, std::size_t high) { return low + below(high - low + 1); }

  bool oneIn(std::size_t odds) { return below(odds) == 0; }

  template <typename Items>
  typename Items::value_type pick(const Items& items) {
    return items[below(items.size())];
  }

  template <typename Items>
  Items shuffled(Items items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
    return items;
  }

 private:
  std::uint64_t state_;
};

}  // namespace grader
