#pragma once

#include "grader/model/solution.hpp"

namespace grader {

const SnippetSupport* javaSnippets();

}  // namespace grader
