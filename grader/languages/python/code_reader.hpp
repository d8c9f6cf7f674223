#pragma once

#include "grader/model/solution.hpp"

namespace grader {

const CodeReader* pythonCodeReader();

}  // namespace grader
