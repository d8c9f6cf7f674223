#pragma once

#include <optional>

#include "grader/base/text/message.hpp"
#include "grader/run/difference/parting.hpp"

namespace grader {

/// What sort of difference it is, or else where it starts. Nothing for a lone value, which speaks
/// for itself.
std::optional<Message> nameOfDifference(const Answers& answers, Parting parting);

}  // namespace grader
