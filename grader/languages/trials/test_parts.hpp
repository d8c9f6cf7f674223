#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/enum_names.hpp"

namespace grader {

/// What a file of tests holds at its top level or in a class.
struct TestPart {
  enum class Role {
    Definition,  ///< A test, function, class or import, which matters only where it is named.
    Variable,
    SetUp,      ///< The framework or the compiler uses it without its being named.
    Statement,  ///< It runs on loading, and may fill variables.
    Include,    ///< It brings in all that the file of its name defines.
    Comment
  };

  Role role = Role::SetUp;
  std::size_t begin = 0;  ///< In bytes.
  std::size_t end = 0;
  std::vector<std::string> names;
  std::string code;  ///< Without comments, or members that are parts themselves.
};

constexpr auto namesOf(TestPart::Role /*tag*/) {
  return std::to_array<std::string_view>(
      {"definition", "variable", "set-up", "statement", "include", "comment"});
}

struct TestParts {
  std::vector<TestPart> all;
  std::string filler;  ///< What may stand in the place of any of them.
};

/// From lines of `ROLE BEGIN END NAMES CODE`. The last two are STRINGs of protocol.md.
std::vector<TestPart> parseTestParts(std::string_view text);

}  // namespace grader
