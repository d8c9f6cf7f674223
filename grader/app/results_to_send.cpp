#include "grader/app/results_to_send.hpp"

#include <utility>

#include "grader/app/reports.hpp"
#include "grader/store/term_notes.hpp"

namespace grader {
namespace {

/// Each problem loses its part, as a score set by hand, so that the comment adds up and says why.
void chargeForLateness(StudentResult& student, double points, const TermNote& note) {
  const double before = student.score.value_or(0);
  if (before <= 0 || note.shareLost <= 0) {
    return;
  }
  const double after = note.scoreAfter(before, points);
  student.score = after;
  for (auto& [id, grade] : student.problems) {
    if (grade.score > 0.0) {
      auto mark = grade.mark.value_or(Mark());
      mark.reason = (mark.altersScore() ? mark.reason + "; " : "") + note.reason;
      mark.change.reset();
      mark.score = grade.score = rounded(grade.score.value_or(0) * after / before);
      grade.mark = std::move(mark);
    }
  }
}

void addAfterTerm(ResultsToSend& sent, StudentResult student, const TermNote& note) {
  if (student.score && note.changesScore()) {
    const auto& name =
        student.receipt.members.size() == 1 ? student.receipt.members.front().name : student.id;
    sent.warnings.push_back({Message("{}, in the term's gradebook: {}", name, note.reason)});
  }
  chargeForLateness(student, totalPoints(sent.results.problems), note);
  if (note.hasNoMark) {
    student.score.reset();
  }
  sent.results.students.push_back(std::move(student));
}

}  // namespace

ResultsToSend resultsToSend(const std::string& folder, const PresentationChanges& changes,
                            GroupGrades groups) {
  ResultsToSend sent{presentedResults(folder, changes)};
  auto notes = loadTermNotes(folder);
  for (auto& student : std::exchange(sent.results.students, {})) {
    const auto& [note, byMember] = notes[student.id];
    if (byMember.empty() || groups == GroupGrades::OneForAll) {
      addAfterTerm(sent, std::move(student), note);
      continue;
    }
    for (const auto& member : student.receipt.members) {
      auto alone = student;
      alone.receipt.members = {member};
      const auto own = byMember.find(member.personKey);
      addAfterTerm(sent, std::move(alone), own != byMember.end() ? own->second : note);
    }
  }
  return sent;
}

}  // namespace grader
