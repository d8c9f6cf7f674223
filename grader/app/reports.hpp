#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grader/app/publish.hpp"

// What is done with stored results. Nothing here runs a solution.
namespace grader {

struct MergeRequest {
  std::vector<std::string> shards;
  std::string out;
  PresentationChanges presentation;
};

Published mergeShards(const MergeRequest& request, const std::function<void()>& onWaiting = {});

struct ReportRequest {
  std::string folder;
  PresentationChanges presentation;
  bool keepsLastPresentation = false;  ///< Rather than the record's.
};

/// Writes the reports again, with the marks that the teacher has made since.
Published writeReports(const ReportRequest& request, const std::function<void()>& onWaiting = {});

/// The results in a folder, to be shown as its reports are but for these changes. If there are new
/// marks, the folder is first brought up to date, so that no export gives a grade that the teacher
/// has since changed.
Results presentedResults(const std::string& folder, const PresentationChanges& changes);

std::string junitReport(const ReportRequest& request);

}  // namespace grader
