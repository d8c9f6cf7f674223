#pragma once

#include <vector>

#include "grader/model/language.hpp"

namespace grader {

/// Those that need no `languages.yaml`.
std::vector<Language> builtinLanguages();

}  // namespace grader
