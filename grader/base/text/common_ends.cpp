#include "grader/base/text/common_ends.hpp"

#include <algorithm>

namespace grader {

std::size_t commonStart(std::string_view one, std::string_view other) {
  return std::ranges::mismatch(one, other).in1 - one.begin();
}

std::size_t commonEnd(std::string_view one, std::string_view other) {
  return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

std::pair<std::string_view, std::string_view> differingParts(std::string_view one,
                                                             std::string_view other) {
  const auto start = commonStart(one, other);
  one.remove_prefix(start);
  other.remove_prefix(start);
  const auto end = commonEnd(one, other);
  one.remove_suffix(end);
  other.remove_suffix(end);
  return {one, other};
}

}  // namespace grader
