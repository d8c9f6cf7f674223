#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace grader {

/// A sentence kept apart from the values in it, so that students' text never becomes wording.
struct Message {
  std::string pattern;  ///< English, with `{}` for each value.
  std::vector<std::string> values;

  Message() = default;

  template <typename... Values>
  explicit Message(std::string_view wording, const Values&... parts)
      : pattern(wording), values{asText(parts)...} {}

  std::string text() const;
  bool empty() const { return pattern.empty(); }
  bool operator==(const Message&) const = default;

 private:
  template <typename Value>
  static std::string asText(const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }
};

}  // namespace grader
