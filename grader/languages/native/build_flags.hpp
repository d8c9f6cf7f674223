#pragma once

#include <string>
#include <vector>

namespace grader::native {

/// What a problem's `build` adds to the compiler's command.
struct BuildFlags {
  std::vector<std::string> all;

  /// The same, but with warnings left as warnings.
  std::vector<std::string> lenient() const;

  bool has(std::string_view start) const;
  bool makesSomeWarningsErrors() const { return lenient() != all; }
  bool makesAllWarningsErrors() const;
  bool namesStandard() const { return has("-std=") || has("--std") || has("-ansi"); }
};

}  // namespace grader::native
