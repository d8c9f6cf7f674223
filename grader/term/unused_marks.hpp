#pragma once

#include <vector>

#include "grader/model/result.hpp"
#include "grader/term/course_file.hpp"

namespace grader::term {

/// A teacher may mark a week before it is in the term. Warns of each folder of reports, beside the
/// course file or in the working folder, that has marks for the same work which `results` lack.
std::vector<Diagnostic> warnOfUnusedMarks(const CourseFile& course, const Assignment& assignment,
                                          const Results& results);

}  // namespace grader::term
