#pragma once

#include <optional>

#include "grader/base/yaml/yaml.hpp"
#include "grader/term/arithmetic.hpp"

namespace grader::term {

/// The value of `late`; nothing for `none`. Throws InputError.
std::optional<LateRule> lateRuleIn(const yaml::Node& node);

}  // namespace grader::term
