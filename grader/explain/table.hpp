#pragma once

#include <memory>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"

namespace grader {

// Both are null for a language that has none, such as one from `languages.yaml`.

const Examiner* examinerFor(const Subject& subject);
std::unique_ptr<Editor> editorFor(const Subject& subject);

}  // namespace grader
