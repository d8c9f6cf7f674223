#pragma once

#include <filesystem>
#include <vector>

#include "grader/model/solution.hpp"

namespace grader {

/// `known`, with those of the folder's `languages.yaml` added or put in their place.
/// Throws InputError.
std::vector<Language> loadLanguages(const std::filesystem::path& problemsFolder,
                                    std::vector<Language> known);

}  // namespace grader
