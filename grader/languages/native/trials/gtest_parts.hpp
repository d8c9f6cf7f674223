#pragma once

#include <string_view>
#include <vector>

#include "grader/languages/trials/test_parts.hpp"

namespace grader::native {

/// Its declarations, directives and comments. A class is one part, since tests lie outside it.
std::vector<TestPart> googleTestParts(std::string_view source);

}  // namespace grader::native
