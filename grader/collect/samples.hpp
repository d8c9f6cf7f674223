#pragma once

#include <filesystem>
#include <vector>

#include "grader/model/problem.hpp"
#include "grader/model/submission.hpp"
#include "grader/problems/catalog.hpp"

// Solutions that are named outright, not found by matching. These throw InputError.
namespace grader {

/// The solution that these files and folders make up, with the options of a `submission.yaml`
/// that is among them.
Solution readSolution(const Problem& problem, const std::vector<std::filesystem::path>& paths,
                      const std::vector<Language>& languages);

/// The answer to the catalog's one chosen problem. In a folder or an archive it is found as a
/// student's is; files that are named are taken as they are. It has a solution, or why it is
/// missing.
Submission readAnswer(const Catalog& catalog, const std::vector<std::filesystem::path>& paths,
                      const std::vector<Language>& languages);

/// Each file or folder under `solutions/<category>/`, with the hint in its first lines.
std::vector<Sample> readSamples(const Problem& problem, std::string_view category,
                                const std::vector<Language>& languages);

}  // namespace grader
