#pragma once

#include <memory>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"

namespace grader {

const Examiner& javaExaminer();
std::unique_ptr<Editor> javaEditor(const Subject& subject);

}  // namespace grader
