#pragma once

#include <set>
#include <string>

#include "grader/languages/toolchain.hpp"

namespace grader::native {

/// A compiled file, and its symbols as the linker spells them.
struct Object {
  Object(std::string compiled, Toolchain& toolchain);

  /// Other objects can then neither use these nor clash with them.
  void keepToItself(const std::set<std::string>& symbols, Toolchain& toolchain);

  /// GoogleTest's.
  bool hasTests() const;

  std::string bytes;
  std::set<std::string> offered;
  std::set<std::string> strong;  ///< Those offered that no other object may define too.
  std::set<std::string> own;     ///< All that it defines, also what is static.
  std::set<std::string> needed;
};

std::set<std::string> sharedSymbols(const std::set<std::string>& a, const std::set<std::string>& b);

std::string demangled(const std::string& symbol);

}  // namespace grader::native
