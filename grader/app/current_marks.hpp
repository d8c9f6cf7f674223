#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/model/mark.hpp"
#include "grader/model/result.hpp"

namespace grader {

/// Notes that `grade` took the folder's marks from this file; empty for the folder's own.
/// `merge` notes none, since its marks come from the shards.
void noteAdjustmentsFile(const std::filesystem::path& folder,
                         const std::optional<std::string>& file);

/// The file that holds the marks for a folder of reports, whether or not it is there yet.
std::filesystem::path adjustmentsFileOf(const std::filesystem::path& folder);

/// Whether that file is there, and no mark comes from anywhere else.
bool hasWholeSay(const std::filesystem::path& folder);

/// What the teacher now says about stored results. The file that was noted has the whole say; if
/// none was, the folder's own is laid over the marks in the results. Throws InputError.
Marks currentMarks(const Results& results, const std::filesystem::path& folder,
                   std::vector<Diagnostic>& warnings);

/// Whether those differ from the marks in the results. Throws InputError.
bool hasNewMarks(const Results& results, const std::filesystem::path& folder);

}  // namespace grader
