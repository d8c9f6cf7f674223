#pragma once

#include <string>
#include <string_view>

// Suites keep text without its last line end; programs expect one.
namespace grader {

inline std::string withLastLineEnd(std::string_view text) {
  return std::string(text) + (text.empty() || text.ends_with('\n') ? "" : "\n");
}

inline std::string_view withoutLastLineEnds(std::string_view text) {
  return text.substr(0, text.find_last_not_of("\r\n") + 1);
}

}  // namespace grader
