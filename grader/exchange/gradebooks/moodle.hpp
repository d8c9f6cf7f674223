#pragma once

#include <functional>

#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {

/// Sets the grade and comment cells of an offline grading worksheet. Throws InputError.
FilledSheet fillWorksheet(const Results& results, ClassList worksheet);

/// The zip for "Upload multiple feedback files in a zip".
std::string feedbackZip(const std::vector<GradeRow>& rows,
                        const std::function<std::string(const StudentResult&)>& pageOf);

}  // namespace grader
