#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

std::string_view trimmed(std::string_view text);
std::string_view trimmedEnd(std::string_view text);

/// Without their line ends. A final line end starts no new line.
std::vector<std::string_view> lines(std::string_view text);

/// The pieces between runs of white space.
std::vector<std::string_view> words(std::string_view text);

/// Leaves every other byte as it is.
std::string asciiLowerCased(std::string text);

bool contains(std::string_view text, std::string_view part);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// All of `text` as a decimal number, whatever the locale.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number{};
  const auto* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

// Suites keep text without its last line end; programs expect one.

inline std::string withLastLineEnd(std::string_view text) {
  return std::string(text) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

inline std::string_view withoutLastLineEnds(std::string_view text) {
  return text.substr(0, text.find_last_not_of("\r\n") + 1);
}

}  // namespace grader
