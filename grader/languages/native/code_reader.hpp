#pragma once

#include "grader/languages/native/dialect.hpp"
#include "grader/model/solution.hpp"

namespace grader {

const CodeReader* nativeCodeReader(const Dialect& dialect);

}  // namespace grader
