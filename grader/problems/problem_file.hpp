#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "grader/model/problem.hpp"

namespace grader {

using Builtins = std::map<std::string, const Reference*, std::less<>>;

/// Reads `folder/problem.yaml`. Throws InputError.
Problem loadProblem(const std::filesystem::path& folder, const Builtins& builtins);

}  // namespace grader
