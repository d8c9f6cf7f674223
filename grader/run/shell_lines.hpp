#pragma once

#include <string>
#include <vector>

#include "grader/model/suite.hpp"

namespace grader {

/// Lines for a POSIX shell that make any files of the case's and run `program` as the case does.
std::string shellLines(const Case& test, const std::vector<std::string>& program,
                       bool keepsEveryByte);

}  // namespace grader
