#pragma once

#include <vector>

#include "grader/model/solution.hpp"

namespace grader {

/// Those that need no `languages.yaml`.
std::vector<Language> builtinLanguages();

}  // namespace grader
