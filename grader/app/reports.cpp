#include "grader/app/reports.hpp"

#include <algorithm>
#include <map>

#include "grader/app/current_marks.hpp"
#include "grader/app/grading_note.hpp"
#include "grader/app/last_presentation.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/results_json.hpp"

namespace grader {

namespace {

/// A shard cannot see the names that others' students typed, and an earlier release did not look.
void noteNamesakes(std::vector<StudentResult>& students) {
  std::map<std::string, int> uses;
  for (const auto& student : students) {
    ++uses[upperCased(student.name)];
  }
  for (auto& student : students) {
    student.hasNamesake =
        student.hasNamesake || (!student.name.empty() && uses.at(upperCased(student.name)) > 1);
  }
}

}  // namespace

Published mergeShards(const MergeRequest& request, const std::function<void()>& onWaiting) {
  std::vector<ShardResults> shards;
  for (const std::filesystem::path folder : request.shards) {
    if (std::error_code absent; equivalent(folder, request.out, absent)) {
      throw InputError(Message("is a shard, and would be overwritten; give another --out"),
                       {folder});
    }
    shards.push_back({folder, loadStoredResults(folder)});
  }
  auto results = joinShards(std::move(shards));
  noteNamesakes(results.students);
  results.presentation = request.presentation.appliedTo(results.presentation);

  OutputFolder out(request.out, onWaiting);
  noteAdjustmentsFile(out.path(), std::nullopt);
  forgetGrading(out);
  std::vector<Diagnostic> warnings;
  mark(results, currentMarks(results, out.path(), warnings));
  auto published = publish(std::move(results), out, availableProcessors());
  std::ranges::move(warnings, std::back_inserter(published.warnings));
  return published;
}

Published writeReports(const ReportRequest& request, const std::function<void()>& onWaiting) {
  // Taking the folder would create it, and must come before reading in case a run is writing it.
  requireResultsIn(request.folder);
  OutputFolder out(request.folder, onWaiting);
  Published published{loadStoredResults(request.folder), request.folder};
  auto& results = published.results;
  noteNamesakes(results.students);
  const auto earlier = marksIn(results);
  mark(results, currentMarks(results, out.path(), published.warnings));

  // Otherwise the record stays byte for byte as the release that graded it wrote it.
  if (marksIn(results) != earlier) {
    published.moves = stageResults(results, out, availableProcessors()).moves;
  } else {
    out.keep("results.json");
  }
  const auto recorded = results.presentation;
  results.presentation = request.presentation.appliedTo(
      request.keepsLastPresentation ? lastPresentation(out.path()) : recorded);
  std::ranges::move(warningsOfLostHiding(out.path(), request.presentation, results.presentation),
                    std::back_inserter(published.warnings));
  if (!isSame(results.presentation, recorded)) {
    notePresentation(out, results.presentation);
  }
  stageReports(results, out, availableProcessors());
  std::ranges::move(out.commit(), std::back_inserter(published.warnings));
  return published;
}

Results presentedResults(const std::string& folder, const PresentationChanges& changes) {
  auto results = loadStoredResults(folder);
  if (hasNewMarks(results, folder)) {
    results = writeReports({.folder = folder, .keepsLastPresentation = true}).results;
  }
  results.presentation = changes.appliedTo(lastPresentation(folder));
  return results;
}

std::string junitReport(const ReportRequest& request) {
  return junitXml(presentedResults(request.folder, request.presentation));
}

}  // namespace grader
