#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/enum_names.hpp"

namespace grader {

enum class Construct { Loops, Recursion, Goto, Globals, Calls, Imports };

constexpr auto namesOf(Construct /*tag*/) {
  return std::to_array<std::string_view>(
      {"loops", "recursion", "goto", "globals", "calls", "imports"});
}

/// Stands for the statements outside any function, as a function's name.
constexpr const char* topLevel = "<top>";

/// How a solution must, or must not, be written.
struct Rule {
  bool isRequired = false;
  Construct construct = Construct::Loops;
  std::vector<std::string> names;      ///< Of what is called or imported.
  std::vector<std::string> functions;  ///< Where it holds; empty for everywhere.
  /// The functions that the cases start from, to tell dead code. Empty if they may start anywhere.
  std::vector<std::string> entries;
  std::string reason;
  std::optional<double> costs;  ///< Points. Nothing stands for all of them.
};

struct BrokenRule {
  std::size_t index = 0;  ///< Among the problem's rules.
  Diagnostic breach;
  std::string reason;
  std::optional<double> costs;
};

}  // namespace grader
