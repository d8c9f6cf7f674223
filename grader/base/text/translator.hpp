#pragma once

#include <functional>
#include <string>

#include "grader/base/text/message.hpp"

namespace grader {

/// Puts a sentence in the reader's language. `&Message::text` leaves it in English.
using Translator = std::function<std::string(const Message&)>;

}  // namespace grader
