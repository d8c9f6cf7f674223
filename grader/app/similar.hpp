#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grader/app/grade.hpp"

namespace grader {

struct SimilarRequest {
  GradeRequest grading;  ///< Names the class, its problems and the folder of reports.
  std::vector<std::string> past;
  bool allPairs = false;
};

struct SimilarWork {
  std::string summary;
  std::vector<Diagnostic> warnings;
};

/// Writes `similar.html` and `similar.csv`. Any results in the folder are read, and left as they
/// are.
SimilarWork findSimilarWork(const SimilarRequest& request,
                            const std::function<void()>& onWaiting = {});

/// The same, for a class that has just been graded, unless nothing has changed. A failure is only a
/// warning.
std::vector<Diagnostic> addSimilarWork(const GradeRequest& request, Course& course,
                                       const Results& results, OutputFolder& out);

}  // namespace grader
