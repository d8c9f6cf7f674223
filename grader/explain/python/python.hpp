#pragma once

#include <memory>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"

namespace grader {

const Examiner& pythonExaminer();
std::unique_ptr<Editor> pythonEditor(const Subject& subject);

}  // namespace grader
