#include "grader/term/term_folder.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "grader/app/reports.hpp"
#include "grader/base/system/file.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/store/results_json.hpp"
#include "grader/store/term_notes.hpp"
#include "grader/term/report/assignment_notes.hpp"
#include "grader/term/report/reports.hpp"

namespace grader::term {
namespace {

std::filesystem::path courseNoteIn(const std::filesystem::path& folder) {
  return privateFolderOf(folder) / "course-file";
}

}  // namespace

std::vector<Diagnostic> publishGradebook(const Gradebook& book, OutputFolder& out,
                                         const Wording& say) {
  std::vector<Diagnostic> warnings;
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    const auto folder = out.path() / book.course.assignments[i].id;
    if (book.results[i] && saveTermNotes(folder, termNotesOf(book, i, say))) {
      std::ranges::move(writeReports({folder}).warnings, std::back_inserter(warnings));
    }
  }
  out.stage("index.html", gradebookPage(book, out.path(), say));
  out.stage("gradebook.csv", gradebookCsv(book));
  out.stage("gradebook.xlsx", gradebookXlsx(book, out.privateFolder(), say));
  for (const auto& row : book.rows) {
    out.stage("students/" + pageName(row.id), studentTermPage(book, row, say));
  }
  // Relative, so that the course and its reports can be moved together.
  const auto note = relative(absolute(book.course.path).parent_path(), absolute(out.path())) /
                    book.course.path.filename();
  out.stage(courseNoteIn("").string(), note.string());
  std::ranges::move(out.commit(), std::back_inserter(warnings));
  return warnings;
}

std::optional<std::filesystem::path> courseFileOf(const std::filesystem::path& folder) {
  if (std::error_code absent; !exists(courseNoteIn(folder), absent)) {
    return std::nullopt;
  }
  return proximate(canonical(folder) / readFile(courseNoteIn(folder)));
}

std::string latestReportsIn(const std::filesystem::path& folder) {
  std::string newest;
  std::filesystem::file_time_type newestTime = std::filesystem::file_time_type::min();
  std::error_code absent;
  for (const auto& inside : std::filesystem::directory_iterator(folder, absent)) {
    // It is the least of times where there is no such file.
    const auto time = last_write_time(inside.path() / "results.json", absent);
    if (time > newestTime) {
      newest = inside.path();
      newestTime = time;
    }
  }
  return newest;
}

ReportLanguage languageOf(const std::filesystem::path& folder) {
  const std::filesystem::path reports = latestReportsIn(folder);
  return reports.empty() ? ReportLanguage::English
                         : storedPresentation(reports / "results.json").language;
}

std::filesystem::path termFolderOf(const std::filesystem::path& courseFile) {
  std::map<std::filesystem::file_time_type, std::filesystem::path> found;
  for (const auto& parent : {absolute(courseFile).parent_path(), std::filesystem::current_path()}) {
    for (const auto& folder : listFolder(parent)) {
      const auto its = courseFileOf(folder);
      if (std::error_code absent; its && equivalent(*its, courseFile, absent)) {
        found[last_write_time(courseNoteIn(folder).parent_path())] = proximate(folder);
      }
    }
  }
  if (found.empty()) {
    throw InputError(
        Message("has no gradebook yet; run `grader term` on it, or name its --out folder"),
        {courseFile});
  }
  return found.rbegin()->second;
}

}  // namespace grader::term
