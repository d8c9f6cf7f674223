#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grader::explain_turing {

struct MendedLine {
  std::string text;
  bool changesField = false;  ///< And not only punctuation.
};

/// Lines that parse and are one small edit from this one, which does not. The likeliest is first.
std::vector<MendedLine> linesThatParse(std::string_view line);

}  // namespace grader::explain_turing
