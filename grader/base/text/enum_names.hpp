#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How enumerations are spelled in files and flags. Each one lists its names, in order, in an
// overload of `namesOf`.
namespace grader {

template <typename Enum>
std::string_view nameOf(Enum value) {
  return namesOf(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::vector<std::string> allNames() {
  const auto names = namesOf(Enum{});
  return {names.begin(), names.end()};
}

template <typename Enum>
std::optional<Enum> named(std::string_view name) {
  const auto names = namesOf(Enum{});
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace grader
