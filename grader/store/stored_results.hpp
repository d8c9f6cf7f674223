#pragma once

#include <filesystem>

#include "grader/model/result.hpp"

namespace grader {

/// Reads `results.json` from an output folder. Throws InputError unless it is whole and agrees
/// with itself, which every report takes for granted.
Results loadStoredResults(const std::filesystem::path& folder);

}  // namespace grader
