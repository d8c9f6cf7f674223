#pragma once

#include <string>

#include "grader/base/system/file_tree.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// Throws InputError unless `id` can name a folder and be given to `--only`.
void requireProblemId(const std::string& id);

/// A small problem that works as it is.
FileTree problemTemplate(const std::string& kind);

}  // namespace grader
