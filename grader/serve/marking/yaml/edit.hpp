#pragma once

#include <string>
#include <string_view>

#include "grader/serve/marking/yaml/value.hpp"

namespace grader::serve::marking {

/// The file, changed only where it must be in order to say `wanted`. It keeps every comment, and
/// its order, quoting, style, encoding and line ends. The result is read back, and InputError is
/// thrown if it would say anything else or lose a comment.
std::string editedYaml(std::string bytes, const std::string& fileName, const Value& wanted);

}  // namespace grader::serve::marking
