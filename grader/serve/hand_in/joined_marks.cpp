#include "grader/serve/hand_in/joined_marks.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace grader::serve::hand_in {
namespace {

using marking::AnswerId;
using marking::EntryChange;
using marking::MarkEntry;

bool isSecondsThatCounts(const Namesakes& two, const std::string& problem) {
  const auto lastNumber = [&](const Dossier& dossier) {
    const auto last = dossier.lastVersions();
    const auto found = std::ranges::find(last, problem, &Version::problem);
    return found != last.end() ? found->number : 0;
  };
  return lastNumber(two.second) > lastNumber(two.first);
}

/// A mark that was typed by hand has to say which work it is about before it moves.
MarkEntry withItsWork(MarkEntry entry, const AnswerId& id, const Results& results) {
  const auto student = std::ranges::find(results.students, id.student, &StudentResult::id);
  if (!entry.mark.empty() && entry.mark.work.empty() && student != results.students.end() &&
      student->problems.contains(id.problem)) {
    const auto& grade = student->problems.at(id.problem);
    entry.mark.work = grade.isMarkedOnOtherWork() ? grade.setFor : digestOfWork(grade);
  }
  return entry;
}

void addChange(std::vector<EntryChange>& changes, const AnswerId& id,
               const marking::Entries& entries, MarkEntry after) {
  if (auto before = entryAmong(entries, id); before != after) {
    changes.push_back({id, std::move(before), std::move(after)});
  }
}

const EntryChange* changeOf(const std::vector<EntryChange>& changes, const AnswerId& id) {
  const auto found = std::ranges::find(changes, id, &EntryChange::id);
  return found != changes.end() ? &*found : nullptr;
}

}  // namespace

std::vector<EntryChange> marksOnJoining(const Namesakes& two, const marking::Entries& entries,
                                        const Results& results) {
  std::vector<EntryChange> changes;
  for (const auto& problem : results.problems) {
    const AnswerId first{two.first.student.id, problem.id};
    const AnswerId second{two.second.student.id, problem.id};
    const bool secondCounts = isSecondsThatCounts(two, problem.id);
    const auto& counting = secondCounts ? second : first;
    const auto& older = secondCounts ? first : second;

    // A choice of files means nothing for another version.
    auto entry = entryAmong(entries, counting);
    if (secondCounts) {
      entry = withItsWork(std::move(entry), counting, results);
    }
    if (const auto other = withItsWork(entryAmong(entries, older), older, results);
        entry.mark.empty() && !other.mark.empty()) {
      entry.mark = other.mark;
    }
    // The first's entry is recorded even if it stays, so that parting can tell what is newer.
    if (const auto before = entryAmong(entries, first);
        before != MarkEntry() || entry != MarkEntry()) {
      changes.push_back({first, before, std::move(entry)});
    }
    addChange(changes, second, entries, {});
  }
  return changes;
}

std::vector<EntryChange> marksOnParting(const Namesakes& two, const marking::Entries& entries,
                                        const Results& results,
                                        const std::vector<EntryChange>& joining) {
  std::vector<EntryChange> changes;
  for (const auto& problem : results.problems) {
    const AnswerId first{two.first.student.id, problem.id};
    const AnswerId second{two.second.student.id, problem.id};
    const auto* ofFirst = changeOf(joining, first);
    const auto* ofSecond = changeOf(joining, second);

    auto firsts = ofFirst != nullptr ? ofFirst->before : MarkEntry();
    auto seconds = ofSecond != nullptr ? ofSecond->before : entryAmong(entries, second);
    const auto now = entryAmong(entries, first);
    if (now != firsts && (ofFirst == nullptr || now != ofFirst->after)) {
      (isSecondsThatCounts(two, problem.id) ? seconds : firsts) = now;
    }
    addChange(changes, first, entries, std::move(firsts));
    addChange(changes, second, entries, std::move(seconds));
  }
  return changes;
}

}  // namespace grader::serve::hand_in
