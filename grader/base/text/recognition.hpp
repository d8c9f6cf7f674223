#pragma once

#include <optional>
#include <string_view>

#include "grader/base/text/message.hpp"

namespace grader {

/// The message with this pattern whose text is `text`, if there is one. Each value is as short as
/// it can be. It is for sentences that reach us as plain text, from a box or from a library.
std::optional<Message> recognised(std::string_view text, std::string_view pattern);

}  // namespace grader
