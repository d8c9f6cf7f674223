#pragma once

#include "grader/model/solution.hpp"

namespace grader {

const SnippetSupport* pythonSnippets();

}  // namespace grader
