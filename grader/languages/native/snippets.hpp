#pragma once

#include "grader/languages/native/dialect.hpp"
#include "grader/model/solution.hpp"

namespace grader {

const SnippetSupport* nativeSnippets(const Dialect& dialect);

}  // namespace grader
