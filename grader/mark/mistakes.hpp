#pragma once

#include <string>
#include <vector>

#include "grader/model/result.hpp"

namespace grader {

/// The students who need the same repair, or who have none and fail alike. Most common first.
std::vector<Mistake> groupMistakes(const std::vector<StudentResult>& students,
                                   const std::string& problemId);

}  // namespace grader
