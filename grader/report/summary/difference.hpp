#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// A stretch of one text. One that differs is empty where only the other text has something.
struct Stretch {
  std::string text;
  bool differs = false;

  bool operator==(const Stretch&) const = default;
};

/// `text` in stretches, by whether `other` has the same there.
std::vector<Stretch> differences(std::string_view text, std::string_view other);

}  // namespace grader
