#pragma once

#include "grader/model/problem.hpp"

namespace grader {

/// The problem's `statement.md`, `statement.<language>.md` and `translations.<language>.yaml`.
/// Throws InputError.
std::map<std::string, ProblemTexts> loadTexts(const std::filesystem::path& folder);

}  // namespace grader
