#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

using Builtins = std::map<std::string, const Reference*, std::less<>>;

/// Reads `folder/problem.yaml`, but not its texts. Throws InputError.
Problem loadProblem(const std::filesystem::path& folder, const Builtins& builtins);

/// The problem's `statement.md`, `statement.<language>.md` and `translations.<language>.yaml`.
/// Throws InputError.
std::map<std::string, ProblemTexts> loadTexts(const std::filesystem::path& folder);

}  // namespace grader
