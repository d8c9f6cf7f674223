#pragma once

#include <string>

#include "grader/model/rule.hpp"

namespace grader::rules {

// `name` is that of the variable, or of what is called or imported.

Message banWording(Construct construct, const std::string& name);

/// `where` is a function or a file.
Message demandWording(Construct construct, const std::string& where, const std::string& name);

}  // namespace grader::rules
