#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "grader/model/checks.hpp"

// A problem's own programs, as functions. They throw if the program fails, and threads may share
// them.
namespace grader {

using Checker = std::function<Assessment(std::string_view input, std::string_view expected,
                                         std::string_view answer)>;

/// Says why an input is not valid, if it is not.
using Validator = std::function<std::optional<std::string>(std::string_view input)>;

/// Either may be empty.
struct Judges {
  Validator validator;
  Checker checker;
};

}  // namespace grader
