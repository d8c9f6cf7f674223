#pragma once

#include <vector>

#include "grader/model/language.hpp"

namespace grader {

/// C, C++, Java and Python.
std::vector<Language> builtinLanguages();

}  // namespace grader
