#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/checks.hpp"

namespace grader {

struct Case {
  std::string input;
  /// The last is the answer, which counts only if the others hold. Empty until it is known.
  std::vector<Check> checks;
  std::size_t line = 0;

  const std::string& expected() const { return checks.at(checks.size() - 1).expected; }
};

struct Group {
  std::string name;
  bool visible = false;
  double weight = 1;
  std::vector<Case> cases;
  std::string file;
  std::size_t line = 0;

  Place placeOf(const Case& test) const { return {file, test.line}; }
};

/// What `tests.yaml` or `generated.yaml` says.
struct Suite {
  std::optional<std::uint64_t> seed;
  std::vector<Group> groups;
};

}  // namespace grader
