#pragma once

#include "grader/model/solution.hpp"

namespace grader {

const UnitTestSupport* javaUnitTests();

}  // namespace grader
