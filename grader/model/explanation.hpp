#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/enum_names.hpp"
#include "grader/base/text/message.hpp"

namespace grader {

/// How hard to look for the cause of a failure. It never changes a score.
enum class Depth { None, Quick, Deep };

constexpr auto namesOf(Depth /*tag*/) {
  return std::to_array<std::string_view>({"none", "quick", "deep"});
}

/// The line that the evidence points at.
struct Suspect {
  std::string file;
  std::size_t line = 0;
  Message why;
  bool quotesHiddenCase = false;  ///< `why` gives away an input or an answer.
};

/// Replaces the first `before` on its line.
struct Edit {
  std::string file;
  std::size_t line = 0;
  std::string before;
  std::string after;

  bool operator==(const Edit&) const = default;
};

/// One or two edits, on different lines, after which the solution passes every case.
struct Repair {
  std::vector<Edit> edits;
};

}  // namespace grader
