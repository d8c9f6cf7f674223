#pragma once

#include <filesystem>
#include <string>

#include "grader/model/result.hpp"

namespace grader {

/// A row for each student and a column for each problem. What is not graded is left blank.
std::string gradesCsv(const Results& results);

/// A suite for each student and a test for each problem. What is not graded is an error, and any
/// other verdict but `accepted` a failure. Students read CI logs, so it tells what their page does.
std::string junitXml(const Results& results);

/// A workbook with a sheet of totals and one for each problem. What is not graded is left blank.
/// The library writes only to disk, so it needs a `workFolder` to itself. Throws InputError.
std::string gradesXlsx(const Results& results, const std::filesystem::path& workFolder);

}  // namespace grader
