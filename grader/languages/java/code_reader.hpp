#pragma once

#include "grader/model/solution.hpp"

namespace grader {

const CodeReader* javaCodeReader();

}  // namespace grader
