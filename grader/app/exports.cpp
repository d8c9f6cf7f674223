#include "grader/app/exports.hpp"

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/exchange/students_edition.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/results_json.hpp"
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

}  // namespace

Exported exportToMoodle(const GradebookRequest& request) {
  const auto results = loadStoredResults(request.reports);
  const auto sheet = fillWorksheet(results, downloadOf(request));
  const auto zip = feedbackZip(sheet.rows, [&](const StudentResult& student) {
    return readFile(std::filesystem::path(request.reports) / "students" / pageName(student.id));
  });
  Exported exported{
      {targetOf(request, "moodle-grades.csv"), targetOf(request, "moodle-feedback.zip")},
      sheet.warnings};
  writeFile(exported.files[0], sheet.bytes);
  writeFile(exported.files[1], zip);
  return exported;
}

Exported exportToCanvas(const GradebookRequest& request) {
  const auto results = loadStoredResults(request.reports);
  const auto sheet = fillGradebook(results, downloadOf(request), request.assignment);
  const auto target = targetOf(request, "canvas-grades.csv");
  writeFile(target, sheet.bytes);
  return {{target}, sheet.warnings};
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
  const auto made = gradescopeAutograder(course, request.autograder);
  const std::filesystem::path target = request.folder;
  const auto zip = target.extension() == ".zip" ? target : target / "autograder.zip";
  writeFile(zip, zipOf(made.files));
  return {{zip}, made.warnings, course.problems()};
}

bool exportGradescopeResults(const GradescopeResultsRequest& request) {
  const auto results = loadStoredResults(request.reports);
  if (results.students.size() != 1) {
    throw InputError(Message("has {} students, and Gradescope takes one", results.students.size()),
                     {request.reports});
  }
  writeFile(request.out, gradescopeResults(results, results.students.front()));
  return results.students.front().score.has_value();
}

}  // namespace grader
