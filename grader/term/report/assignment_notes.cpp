#include "grader/term/report/assignment_notes.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

TermNote termNoteOf(const Assignment& assignment, const Entry& entry, const Wording& say) {
  if (!entry.mark) {
    return {.hasNoMark = true, .reason = entryRemarks(assignment, entry, say)};
  }
  const auto rule = assignment.late.value_or(LateRule());
  TermNote note{rule.percentLost(entry.daysLate) / 100, rule.isOfScale, false,
                latenessRemark(assignment, entry, say)};
  if (note.reason.empty() && entry.result->receipt.isLate) {
    // The platform knows nothing of `due`, `extensions` and `times`.
    note.reason = entry.handedIn && entry.due ? say("On time.") : say("Nothing is taken off.");
  }
  return note;
}

/// `entries` are of those who share one piece of work.
StudentsTermNotes notesOnWork(const Assignment& assignment,
                              const std::vector<const Entry*>& entries, const Wording& say) {
  if (entries.empty()) {
    return {{.hasNoMark = true, .reason = say("It is in nobody's row.")}};
  }
  StudentsTermNotes notes{termNoteOf(assignment, *entries.front(), say)};
  bool marksDiffer = false;
  for (const auto* entry : entries) {
    const auto& own = notes.byMember[entry->personKey] = termNoteOf(assignment, *entry, say);
    marksDiffer |= own != notes.note && (own.changesScore() || notes.note.changesScore());
  }
  if (!marksDiffer) {
    return {notes.note};
  }
  notes.note = {.hasNoMark = true, .reason = say("The members' marks differ.")};
  notes.byMember.erase("");
  return notes;
}

}  // namespace

TermNotes termNotesOf(const Gradebook& book, std::size_t assignment, const Wording& say) {
  std::map<std::string, std::vector<const Entry*>> entriesById;
  for (const auto& row : book.rows) {
    if (const auto& entry = row.entries[assignment]; entry.result != nullptr) {
      entriesById[entry.result->id].push_back(&entry);
    }
  }
  TermNotes notes;
  for (const auto& student : book.results[assignment]->students) {
    auto made = notesOnWork(book.course.assignments[assignment], entriesById[student.id], say);
    if (!made.note.reason.empty()) {
      notes[student.id] = std::move(made);
    }
  }
  return notes;
}

}  // namespace grader::term
