#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader {

struct Case {
  std::string input;
  std::optional<std::string> expect;
  std::size_t line = 0;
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
