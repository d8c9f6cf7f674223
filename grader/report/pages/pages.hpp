#pragma once

#include <string>

#include "grader/model/result.hpp"

// Each page is one file that needs nothing else. Its markup is in ../web/.
namespace grader {

/// `hasSimilarWork` says that `similar.html` lies beside it.
std::string classPage(const Results& results, bool hasSimilarWork = false);
std::string problemPage(const Results& results, const ProblemSummary& problem);

/// Fit to send to that student: it holds nothing of the others.
std::string studentPage(const Results& results, const StudentResult& student);

}  // namespace grader
