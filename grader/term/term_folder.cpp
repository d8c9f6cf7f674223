#include "grader/term/term_folder.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "grader/base/system/file.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/results_json.hpp"
#include "grader/store/term_notes.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

std::filesystem::path courseNoteIn(const std::filesystem::path& folder) {
  return folder / ".grader" / "course-file";
}

TermNote termNoteOf(const Assignment& assignment, const Entry& entry, const Wording& say) {
  if (!entry.mark) {
    return {.hasNoMark = true, .reason = entryRemarks(assignment, entry, say)};
  }
  const auto rule = assignment.late.value_or(LateRule());
  const double lost = rule.percentLost(entry.daysLate) / 100;
  return lost > 0 ? TermNote{lost, rule.isOfScale, false, latenessRemark(assignment, entry, say)}
                  : TermNote();
}

TermNotes termNotesOf(const Gradebook& book, std::size_t index, const Wording& say) {
  std::map<std::string, std::vector<const Entry*>> entriesById;
  for (const auto& row : book.rows) {
    if (const auto& entry = row.entries[index]; entry.result != nullptr) {
      entriesById[entry.result->id].push_back(&entry);
    }
  }
  TermNotes notes;
  for (const auto& student : book.results[index]->students) {
    const auto& entries = entriesById[student.id];
    const auto noteOf = [&](const Entry* entry) {
      return termNoteOf(book.course.assignments[index], *entry, say);
    };
    StudentsTermNotes made{{.hasNoMark = true}};
    if (entries.empty()) {
      made.note.reason = say("It is in nobody's row.");
    } else if (std::ranges::adjacent_find(entries, std::not_equal_to(), noteOf) == entries.end()) {
      made.note = noteOf(entries.front());
    } else {
      made.note.reason = say("The members' marks differ.");
      for (const auto* entry : entries) {
        made.byMember[entry->personKey] = noteOf(entry);
      }
      made.byMember.erase("");
    }
    if (made.note != TermNote()) {
      notes[student.id] = std::move(made);
    }
  }
  return notes;
}

}  // namespace

std::vector<Diagnostic> publishGradebook(const Gradebook& book, OutputFolder& out,
                                         const Wording& say) {
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    if (book.results[i]) {
      saveTermNotes(out.path() / book.course.assignments[i].id, termNotesOf(book, i, say));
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
  return out.commit();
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
