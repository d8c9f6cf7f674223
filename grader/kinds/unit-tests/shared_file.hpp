#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "grader/languages/trials/test_parts.hpp"
#include "grader/model/source_file.hpp"

// How hidden tests are kept out of a file that they share with visible ones. The copy is built from
// what may stay: the visible tests, what the framework runs around them, and whatever those name.
// So the hidden tests go, and with them their own data, helpers and imports.
namespace grader {

/// Where the framework says that the tests of one file start.
struct TestLines {
  std::set<std::size_t> visible;
  std::set<std::size_t> hidden;
};

struct VisibleCopy {
  SourceFile file;
  std::string code;             ///< What stayed, without comments, to find its helpers by.
  std::set<std::size_t> lines;  ///< Of the visible tests that it has.
};

using PartsReader = std::function<TestParts(const SourceFile&)>;

/// `file` is in UTF-8, and `others` are all of `tests/`. A visible test whose code is also a hidden
/// one's is left out. Throws DiagnosticError if what would stay may hold hidden cases.
VisibleCopy visibleCopyOf(const SourceFile& file, const TestLines& tests,
                          const std::vector<SourceFile>& others, const PartsReader& partsOf);

/// Whether `name` is a whole word of `code`.
bool isNamedIn(const std::string& code, const std::string& name);

}  // namespace grader
