#include "grader/app/exports.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "grader/app/reports.hpp"
#include "grader/app/results_to_send.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/exchange/students_edition.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/export_record.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

ClassList downloadOf(const GradebookRequest& request) {
  return parseClassList(readFile(request.download), request.download);
}

std::filesystem::path targetOf(const GradebookRequest& request, const std::string& name) {
  auto path = std::filesystem::path(request.out.empty() ? request.reports : request.out) / name;
  if (std::error_code absent; equivalent(path, request.download, absent)) {
    throw InputError(Message("would be overwritten; rename it, or choose another --out"), {path});
  }
  return path;
}

FillOptions fillOptionsOf(const GradebookRequest& request, ExportRecord& record) {
  FillOptions options{request.overwrite, record.cells()};
  // An extension that has ended since the download may have been used since.
  if (struct stat file{}; stat(request.download.c_str(), &file) == 0) {
    options.downloadedAt = std::min(options.downloadedAt, file.st_mtime);
  }
  return options;
}

/// `files` are names and bytes, in the order of uploading.
Exported writeUploads(const GradebookRequest& request, FilledSheet sheet,
                      const std::vector<std::pair<std::string, std::string>>& files,
                      ExportRecord& record) {
  Exported exported;
  std::map<std::filesystem::path, std::string> targets;
  for (const auto& [name, bytes] : files) {
    const auto path = targetOf(request, name);
    targets[path] = bytes;
    if (!bytes.empty()) {
      exported.files.push_back(path);
    }
  }
  record.cells() = std::move(sheet.exported);
  std::ranges::move(record.write(targets), std::back_inserter(sheet.warnings));
  exported.warnings = std::move(sheet.warnings);
  for (const auto& advice : sheet.advice) {
    exported.advice.push_back({advice});
  }
  return exported;
}

}  // namespace

Exported exportToMoodle(const GradebookRequest& request) {
  const auto [results, warnings] = resultsToSend(request.reports, request.presentation);
  ExportRecord record(request.reports);
  auto sheet = fillWorksheet(results, downloadOf(request), fillOptionsOf(request, record));
  std::ranges::copy(warnings, std::back_inserter(sheet.warnings));
  const auto zip = feedbackZip(sheet, [&](const StudentResult& student) {
    return readFile(std::filesystem::path(request.reports) / "students" / pageName(student.id));
  });
  return writeUploads(request, sheet,
                      {{"moodle-grades.csv", sheet.bytes},
                       {"moodle-grades-only.csv", sheet.gradesOnly},
                       {"moodle-feedback.zip", zip}},
                      record);
}

Exported exportToCanvas(const GradebookRequest& request) {
  const auto [results, warnings] = resultsToSend(request.reports, request.presentation);
  ExportRecord record(request.reports);
  auto sheet = fillGradebook(results, downloadOf(request), request.assignment,
                             fillOptionsOf(request, record));
  std::ranges::copy(warnings, std::back_inserter(sheet.warnings));
  return writeUploads(request, sheet, {{"canvas-grades.csv", sheet.bytes}}, record);
}

std::vector<Diagnostic> writeExport(const std::string& reports, const std::string& file,
                                    const std::string& bytes) {
  return ExportRecord(reports).write({{file, bytes}});
}

Exported exportForStudents(const ProblemsExportRequest& request) {
  requireEmptyFolder(request.folder);
  Course course(request.course, reference::builtins());
  const auto made = studentsEdition(course);
  writeNewFolder(request.folder, made.files);
  return {{request.folder}, made.warnings, course.problems()};
}

Exported exportAutograder(const ProblemsExportRequest& request) {
  Course course(request.course, reference::builtins());
  auto made = gradescopeAutograder(course, request.autograder);
  const std::filesystem::path target = request.folder;
  const auto zip = target.extension() == ".zip" ? target : target / "autograder.zip";
  std::ranges::move(writeExport(zip.parent_path(), zip, zipOf(made.files)),
                    std::back_inserter(made.warnings));
  return {{zip}, made.warnings, course.problems()};
}

bool exportGradescopeResults(const GradescopeResultsRequest& request) {
  const auto results = presentedResults(request.reports, request.presentation);
  if (results.students.size() != 1) {
    throw InputError(Message("has {} students, and Gradescope takes one", results.students.size()),
                     {request.reports});
  }
  writeExport(request.reports, request.out, gradescopeResults(results, results.students.front()));
  return autograderScore(results.students.front()).has_value();
}

}  // namespace grader
