#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/app/publish.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"

namespace grader {

struct Exported {
  std::vector<std::filesystem::path> files;
  std::vector<Diagnostic> warnings;
  std::vector<Problem> problems;   ///< If it was problems that were exported.
  std::vector<Diagnostic> advice;  ///< On uploading.
};

struct GradebookRequest {
  std::string reports;
  std::string download;  ///< The platform's own sheet.
  std::string assignment;
  std::string out;  ///< Empty for `reports`.
  bool overwrite = false;
  PresentationChanges presentation;
};

Exported exportToMoodle(const GradebookRequest& request);
Exported exportToCanvas(const GradebookRequest& request);

/// Throws InputError if `file` is there, and is not an earlier export of `reports`. Returns
/// warnings.
std::vector<Diagnostic> writeExport(const std::string& reports, const std::string& file,
                                    const std::string& bytes);

struct ProblemsExportRequest {
  std::string folder;
  AutograderOptions autograder;
  CourseSettings course;
};

Exported exportForStudents(const ProblemsExportRequest& request);
Exported exportAutograder(const ProblemsExportRequest& request);

struct GradescopeResultsRequest {
  std::string reports;
  std::string out;
  PresentationChanges presentation;
};

/// Returns whether the student has a score.
bool exportGradescopeResults(const GradescopeResultsRequest& request);

}  // namespace grader
