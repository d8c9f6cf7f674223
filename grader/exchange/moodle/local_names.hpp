#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/exchange/moodle/web_service.hpp"

// Names on the teacher's disk, from names that students and the site choose.
namespace grader {

/// One name that is not hidden, whatever `name` holds.
std::string localFolderName(std::string_view name);

/// A different relative path for each file, none of which leads out of its folder.
std::vector<std::string> localPaths(const std::vector<MoodleFile>& files);

}  // namespace grader
