#pragma once

#include <string>
#include <string_view>

#include "grader/model/result.hpp"

// A grade as the cache keeps it. Only the build that packed it can unpack it.
namespace grader {

std::string packGrade(const Grade& grade);
Grade unpackGrade(std::string_view bytes);

}  // namespace grader
