#pragma once

#include <optional>
#include <string_view>

#include "grader/base/text/message.hpp"

// What to tell a student whose file is not written in our language.
namespace grader::turing {

/// Says which other simulator's file this is, if it is plainly one.
std::optional<Message> otherSimulatorsFile(std::string_view text);

/// For a line that does not parse and comes before every rule. `rest` follows it.
std::optional<Message> tapeBeforeRules(std::string_view line, std::string_view rest);

}  // namespace grader::turing
