#pragma once

#include <cstddef>
#include <string_view>

namespace grader {

/// A program of ours that calls a student's function prints this before what the function prints,
/// and before each further part of its output.
constexpr char callerMark = '\x1e';

/// What follows a caller's marks is numbered from 1.
inline std::string_view markedPart(std::string_view printed, std::size_t part) {
  for (std::size_t passed = 0; passed < part; ++passed) {
    const auto mark = printed.find(callerMark);
    printed = mark != std::string_view::npos ? printed.substr(mark + 1) : "";
  }
  return printed.substr(0, printed.find(callerMark));
}

}  // namespace grader
