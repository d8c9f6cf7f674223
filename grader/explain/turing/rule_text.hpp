#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/explain/turing/rule_table.hpp"

namespace grader::explain_turing {

/// Part of a line, in characters.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// The fields of the rule that opens at `open`, without their padding, however many there are.
std::vector<Span> fieldSpans(std::u32string_view line, std::size_t open);

struct ChangedLine {
  std::size_t number = 0;
  std::string text;  ///< An added rule has a line of its own in it.
};

/// The change in the program's own spelling, with the rest of its line left as it is.
ChangedLine lineAfter(const RuleTable& table, const RuleChange& change);

}  // namespace grader::explain_turing
