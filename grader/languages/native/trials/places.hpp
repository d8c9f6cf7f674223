#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "grader/languages/native/headers.hpp"
#include "grader/model/solution.hpp"

// Which of a student's files stands for which of the reference's.
namespace grader::native {

/// For each place that has one, the file of much the same name: in any folder or letter case, with
/// or without `_` and `-`, and with any ending of its kind. Throws if two fit equally.
std::map<std::string, std::string> filesByName(const std::vector<std::string>& places,
                                               const Solution& solution);

/// What may hold the declarations of a place that has no such file, the likeliest first.
std::vector<std::string> candidatesFor(const std::string& place,
                                       const std::map<std::string, std::string>& named,
                                       const Solution& solution);

/// The one of `files` that an `#include` of this spelling means; empty if none.
std::string meantBy(const std::string& spelling, const std::vector<std::string>& files);

/// In lower case, and without `_`, `-` and spaces.
std::string looseStemOf(const std::filesystem::path& file);

}  // namespace grader::native
