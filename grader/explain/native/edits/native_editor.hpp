#pragma once

#include <memory>

#include "grader/explain/editor.hpp"

namespace grader {

/// For C and C++.
std::unique_ptr<Editor> nativeEditor(const Subject& subject);

}  // namespace grader
