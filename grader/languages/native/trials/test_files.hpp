#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/languages/trials/support.hpp"

namespace grader::native {

/// Where a plan has the teacher's tests. It is deep, so that `../../` is still among our files.
constexpr std::string_view testsFolder = ".grader/in/in/in/tests/";

/// A source of the teacher's that no other includes.
struct TestUnit {
  std::string name;
  /// What it and its helpers include from outside `tests/`, as they spell it, in order.
  std::vector<std::string> includes;

  bool uses(const std::string& framework) const;
  /// Those that come before any of GoogleTest's.
  std::vector<std::string> earlyIncludes() const;
};

/// What the preprocessor finds in `tests/`.
struct TestFiles {
  std::vector<SourceFile> sources;  ///< Under `testsFolder`.
  std::set<std::string> folders;
  std::vector<std::string> options;  ///< That let them find each other.
  std::vector<TestUnit> units;
  /// All else, where tests that start in `tests/` or above it look for it.
  std::vector<SourceFile> data;
};

/// They are read once.
const TestFiles& testFilesOf(const UnitTests& tests, const Language& cpp, Toolchain& toolchain);

}  // namespace grader::native
