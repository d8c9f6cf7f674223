#include "grader/collect/read_class.hpp"

#include <algorithm>
#include <set>

#include "grader/base/system/parallel.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/collect/forms/roster_doubts.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/collect/rosters/receipts.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {
namespace {

void noteStatus(const ListedStudent& listed, Student& student) {
  const auto note = "Moodle: " + excerpt(listed.status.remarks);
  // The members of a group mostly have the same.
  if (!listed.status.remarks.empty() && !contains(student.notes, note)) {
    student.notes += (student.notes.empty() ? "" : "\n") + note;
  }
}

void completeFrom(const ListedStudent& listed, Student& student, DayOrder order) {
  addToReceipt(listed, isGroupsWork(listed, student), order, student.receipt);
  // Downloads drop letters and spaces from names, and a folder has no name at all.
  if (isGroupsWork(listed, student)) {
    student.name = excerpt(listed.group);
  } else if (listed.isNamed && !isMembersCopy(listed, student.name)) {
    student.name = listed.student.name;
    student.nameIsTyped = false;
  }
  if (student.platformId.empty() && listed.group.empty()) {
    student.platformId = listed.student.platformId;
  }
  noteStatus(listed, student);
}

/// Opens as no files, and as the doubt if there is one.
std::function<void(HandIn&)> refusing(Diagnostic doubt) {
  return [refusal = std::move(doubt)](HandIn& handIn) {
    if (!refusal.message.empty()) {
      handIn.refusals.push_back(refusal);
    }
  };
}

/// A student on the roster with nothing in the download. That is no zero if the work is elsewhere.
UnopenedWork absentee(const ClassList& roster, const ListedStudent& listed, bool hasCanvasGroups,
                      const FormsStudents& fromForm, DayOrder order) {
  auto doubt = doubtAboutAbsence(listed, fromForm);
  if (listed.status.work == MoodleStatus::Work::Submitted) {
    doubt = Message(
        "Moodle says '{}', but no work in the download is surely this student's; "
        "download it again, or set a score in adjustments.yaml",
        listed.status.summary);
  } else if (hasCanvasGroups && listed.group.empty()) {
    doubt = Message(
        "may be in a group whose work Canvas gave under a teammate's number; add a "
        "'Group' column to the roster, or grade without --roster");
  }
  auto student = listed.student;
  addToReceipt(listed, false, order, student.receipt);
  noteStatus(listed, student);
  return {student, refusing({doubt, roster.placeOf(listed)})};
}

/// Names the students, and adds those who handed in nothing. Returns warnings by student id.
std::map<std::string, Diagnostic> applyRoster(const ClassList& roster,
                                              std::vector<UnopenedWork>& handedIn) {
  std::vector<Student> present;
  std::set<std::string> ids;
  std::map<std::string, Diagnostic> warnings;
  for (const auto& work : handedIn) {
    present.push_back(work.student);
    ids.insert(work.student.id);
    warnings[work.student.id] = {Message("does not list this student"), {roster.fileName}};
  }
  const auto pairs = pairUp(roster.students, present);
  const auto order = dayOrderIn(roster);
  std::set<std::string> listedIds;
  std::set<std::string> doubted;
  std::vector<const ListedStudent*> absent;
  bool hasCanvasGroups = false;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const auto& listed = roster.students[i];
    if (!listedIds.insert(listed.student.id).second) {
      throw InputError(Message("'{}' is listed twice; if they are two people, add an 'id' column",
                               listed.student.id),
                       roster.placeOf(listed));
    }
    if (const auto pair = pairs[i]) {
      auto& student = handedIn[*pair].student;
      warnings.erase(student.id);
      hasCanvasGroups = hasCanvasGroups || isCanvasGroupsWork(listed, student);
      if (const auto doubt = doubtAboutPairing(listed, student); !doubt.empty()) {
        doubted.insert(student.id);
        handedIn[*pair].open = refusing({doubt, roster.placeOf(listed)});
      }
      completeFrom(listed, student, order);
    } else if (ids.insert(listed.student.id).second) {
      absent.push_back(&listed);
    }
  }
  const bool hasUnlisted = !warnings.empty();
  const auto fromForm = formsStudentsAmong(present, [&](const std::string& id) {
    return warnings.contains(id) || doubted.contains(id);
  });
  for (const auto* listed : absent) {
    handedIn.push_back(absentee(roster, *listed, hasCanvasGroups, fromForm, order));
    if (const auto& id = listed->student.id; hasUnlisted && isSpreadsheetDate(id)) {
      warnings[id] = {Message("'{}' may be an id that a spreadsheet turned into a date", id),
                      roster.placeOf(*listed)};
    }
  }
  return warnings;
}

/// A typed name may come to light only when the work is opened.
bool isCountedLater(const auto& student) {
  return student.nameIsTyped && upperCased(student.name) != upperCased(student.id);
}

/// `names` are those that the download and the roster gave, in all the shards.
void noteNamesakes(std::map<std::string, int> names, std::vector<Submission>& submissions) {
  for (const auto& one : submissions) {
    names[upperCased(one.name)] += isCountedLater(one) ? 1 : 0;
  }
  for (auto& one : submissions) {
    one.hasNamesake = names[upperCased(one.name)] > 1;
  }
}

void checkStudents(const ClassSource& source, const std::vector<UnopenedWork>& sorted) {
  constexpr std::size_t mostWorthListing = 1000;
  const auto idOf = [](const UnopenedWork& work) -> auto& { return work.student.id; };
  for (const auto& [id, decisions] : source.adjustments) {
    if ((source.wanted && !source.wanted(id)) || std::ranges::binary_search(sorted, id, {}, idOf)) {
      continue;
    }
    auto message = unknownWord("student", id, sorted, idOf);
    if (message.text().size() > mostWorthListing) {
      message = Message("unknown student '{}'; --dry-run lists the ids", id);
    }
    throw InputError(message, decisions.place);
  }
}

/// A problem whose chosen file is gone is left to the teacher.
Submission matchWhatIsLeft(const Matcher& matcher, const HandIn& handIn,
                           StudentDecisions decisions) {
  std::vector<std::string> lost;
  for (auto& [problem, decision] : decisions.byProblem) {
    try {
      if (!decision.files.empty()) {
        matcher.match(handIn, {{{problem, decision}}});
      }
    } catch (const InputError&) {
      decision.files.clear();
      lost.push_back(problem);
    }
  }
  auto submission = matcher.match(handIn, decisions);
  for (const auto& problem : lost) {
    submission.entries.insert_or_assign(
        problem, Diagnostic{Message("the file that was chosen is no longer handed in; name the "
                                    "right one under 'file' in adjustments.yaml")});
  }
  return submission;
}

}  // namespace

ClassWork readClass(const ClassSource& source, const Matcher& matcher) {
  auto download = openDownload(source.path, matcher.hints(source.excluded));
  auto& handedIn = download.handedIn;
  if (handedIn.empty() && (!source.roster || !download.strays.empty())) {
    throw InputError(Message("holds no students: expected a folder or an archive for each, a "
                             "Moodle or Canvas download, a form's sheet, or a contest's database"),
                     {source.path});
  }
  const auto warnings =
      source.roster ? applyRoster(*source.roster, handedIn) : std::map<std::string, Diagnostic>();
  std::ranges::sort(handedIn, {},
                    [](const UnopenedWork& work) -> auto& { return work.student.id; });
  if (!source.isStillOpen) {
    checkStudents(source, handedIn);
  }
  std::map<std::string, int> names;
  for (const auto& work : handedIn) {
    names[upperCased(work.student.name)] += isCountedLater(work.student) ? 0 : 1;
  }
  if (source.wanted) {
    std::erase_if(handedIn,
                  [&](const UnopenedWork& work) { return !source.wanted(work.student.id); });
  }

  ClassWork classWork{std::vector<Submission>(handedIn.size()), std::move(download.strays),
                      std::move(download.warnings)};
  inParallel(handedIn.size(), source.jobs, [&](std::size_t index) {
    const auto work = std::move(handedIn[index]);
    HandIn handIn{work.student};
    work.open(handIn);
    const auto decisions = source.adjustments.find(work.student.id);
    auto& submission = classWork.submissions[index];
    if (decisions == source.adjustments.end()) {
      submission = matcher.match(handIn);
    } else {
      submission = source.isStillOpen ? matchWhatIsLeft(matcher, handIn, decisions->second)
                                      : matcher.match(handIn, decisions->second);
    }
    if (const auto warning = warnings.find(submission.id); warning != warnings.end()) {
      submission.warnings.push_back(warning->second);
    }
  });
  noteNamesakes(std::move(names), classWork.submissions);
  return classWork;
}

}  // namespace grader
