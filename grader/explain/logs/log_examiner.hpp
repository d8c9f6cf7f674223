#pragma once

#include "grader/explain/examiner.hpp"

namespace grader {

/// For a language with no examiner of its own: it only reads what the language's tools said.
const Examiner& logExaminer();

}  // namespace grader
