#pragma once

#include <functional>
#include <string>

#include "grader/serve/marking/yaml/value.hpp"

namespace grader::serve::marking {

/// The file, altered only where `change` alters what it says. It keeps every comment, and its
/// order, quoting, style, encoding and line ends. The result is read back, and InputError is thrown
/// if it would say anything else or lose a comment.
std::string editedYaml(std::string bytes, const std::string& fileName,
                       const std::function<void(Value&)>& change);

}  // namespace grader::serve::marking
