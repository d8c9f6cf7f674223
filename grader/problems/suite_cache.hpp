#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "grader/model/problem.hpp"
#include "grader/model/suite.hpp"

namespace grader {

/// What `parse` gives for the file with these bytes. yaml-cpp takes ten times as long over a large
/// suite as checking a solution does, so the result is kept in the user's cache folder.
Suite rememberedSuite(const Problem& problem, const std::filesystem::path& file,
                      const std::string& bytes, const std::function<Suite()>& parse);

}  // namespace grader
