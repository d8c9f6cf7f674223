#pragma once

#include <string>

#include "grader/model/result.hpp"

namespace grader {

/// Gradescope's `results.json` for one student. What they may see at once says nothing of hidden
/// groups. If anything is not graded it has no score at all, since Gradescope would add up the
/// rest.
std::string gradescopeResults(const Results& results, const StudentResult& student);

}  // namespace grader
