#pragma once

#include <string>

#include "grader/base/system/file_tree.hpp"

namespace grader {

/// The same files give the same bytes. Scripts and binaries are marked as executable.
std::string zipOf(const FileTree& files);

}  // namespace grader
