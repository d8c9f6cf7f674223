#pragma once

#include <memory>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"

namespace grader {

const Examiner& turingExaminer();
std::unique_ptr<Editor> turingEditor(const Subject& subject);

}  // namespace grader
