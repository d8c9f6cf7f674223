#pragma once

#include <string_view>

#include "grader/similar/tokens/token.hpp"

namespace grader::similar {

/// A machine's table, in an order that its names, its classes and the order of its rules do not
/// change. Each token lies where its rule is written. Lines that are no rules are passed over.
Tokens machineTokens(std::string_view text);

}  // namespace grader::similar
