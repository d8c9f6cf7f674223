#include "grader/collect/read_class.hpp"

#include <algorithm>
#include <set>

#include "grader/base/system/parallel.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/collect/rosters/pairing.hpp"

namespace grader {
namespace {

void completeFrom(const ListedStudent& listed, Student& student) {
  // Canvas runs a name's words together, and a folder has no name at all.
  if (!student.platformId.starts_with("moodle:")) {
    student.name = listed.student.name;
  }
  if (student.platformId.empty() && listed.group.empty()) {
    student.platformId = listed.student.platformId;
  }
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
  std::set<std::string> listedIds;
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
      completeFrom(listed, student);
    } else if (ids.insert(listed.student.id).second) {
      handedIn.push_back({listed.student, [](HandIn&) {}});
    }
  }
  return warnings;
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

}  // namespace

ClassWork readClass(const ClassSource& source, const Matcher& matcher) {
  auto download = openDownload(
      source.path, {[&](std::string_view name) { return matcher.isWork(name); }, source.excluded});
  auto& handedIn = download.handedIn;
  if (handedIn.empty() && (!source.roster || !download.strays.empty())) {
    throw InputError(Message("holds no students: expected a folder or an archive for each, a "
                             "Moodle or Canvas download, or a contest's database"),
                     {source.path});
  }
  const auto warnings =
      source.roster ? applyRoster(*source.roster, handedIn) : std::map<std::string, Diagnostic>();
  std::ranges::sort(handedIn, {},
                    [](const UnopenedWork& work) -> auto& { return work.student.id; });
  checkStudents(source, handedIn);
  if (source.wanted) {
    std::erase_if(handedIn,
                  [&](const UnopenedWork& work) { return !source.wanted(work.student.id); });
  }

  ClassWork classWork{std::vector<Submission>(handedIn.size()), std::move(download.strays)};
  inParallel(handedIn.size(), source.jobs, [&](std::size_t index) {
    const auto work = std::move(handedIn[index]);
    HandIn handIn{work.student};
    work.open(handIn);
    const auto decisions = source.adjustments.find(work.student.id);
    auto& submission = classWork.submissions[index];
    submission = decisions != source.adjustments.end() ? matcher.match(handIn, decisions->second)
                                                       : matcher.match(handIn);
    if (const auto warning = warnings.find(submission.id); warning != warnings.end()) {
      submission.warnings.push_back(warning->second);
    }
  });
  return classWork;
}

}  // namespace grader
