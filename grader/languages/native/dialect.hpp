#pragma once

#include <string>
#include <vector>

namespace grader {

/// What tells C from C++.
struct Dialect {
  bool isCpp = false;
  std::vector<std::string> compile;         ///< The compiler, its standard, and the rest.
  std::vector<std::string> options;         ///< For that command, but not for a teacher's own.
  std::vector<std::string> otherStandards;  ///< That students' compilers use unless told.
  std::vector<std::string> leakedHeaders;   ///< That come with any header on Windows or macOS.
  std::vector<std::string> library;         ///< Headers that declare all the library's functions.
};

}  // namespace grader
