#pragma once

#include <string>
#include <string_view>

#include "grader/base/yaml/yaml.hpp"

namespace grader {

/// In quotes, unless it is a plain word, number or path.
std::string scalarText(std::string_view text);

/// The node as YAML on one line, without its comments.
std::string flowText(const yaml::Node& node);

}  // namespace grader
