#include "grader/term/people/roster.hpp"

#include <map>
#include <set>
#include <tuple>

#include "grader/base/system/file.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/term/people/names.hpp"
#include "grader/term/people/person.hpp"

namespace grader::term {
namespace {

std::optional<ClassList> worksheetIn(const std::string& file) {
  auto sheet = parseClassList(readFile(file), file);
  return isParticipant(sheet.students.front().student) ? std::optional(std::move(sheet))
                                                       : std::nullopt;
}

/// Whether the sheet's numbers, or its groups, are those of the download.
bool isWorksheetOf(const ClassList& sheet, const std::filesystem::path& download) {
  std::vector<Student> numbered;
  for (const auto& work :
       openDownload(download, {[](std::string_view) { return false; }}).handedIn) {
    if (isParticipant(work.student)) {
      numbered.push_back(work.student);
    }
  }
  // Participants with different numbers are never paired.
  const auto pairs = pairUp(sheet.students, numbered);
  std::set found(pairs.begin(), pairs.end());
  found.erase(std::nullopt);
  return !found.empty() && found.size() == numbered.size();
}

}  // namespace

ClassList loadTermRoster(const std::filesystem::path& file) {
  auto roster = parseClassList(readFile(file), file);
  std::map<std::string, int> timesNamed;
  for (const auto& listed : roster.students) {
    ++timesNamed[listed.student.name];
  }
  std::set<std::string> ids;
  for (auto& listed : roster.students) {
    auto [id, name, platformId] =
        std::tuple(listed.student.id, listed.student.name, listed.student.platformId);
    if (isParticipant(listed.student)) {
      const auto apart = timesNamed[name] > 1 ? " (" + platformNumber(platformId) + ")" : "";
      id = listed.email.empty() ? name + apart : listed.email;
      platformId.clear();
      listed.group.clear();
    }
    if (!ids.insert(id).second) {
      throw InputError(
          Message("'{}' is listed twice; if they are two people, add an 'id' column", id),
          roster.placeOf(listed));
    }
    listed.student = {id, name, platformId};
    listed.status = {};
    listed.handedInAt.clear();
  }
  return roster;
}

void useRosterAsWorksheet(CourseFile& course, const std::vector<std::size_t>& ready) {
  const auto sheet = course.roster ? worksheetIn(course.roster->fileName) : std::nullopt;
  if (!sheet) {
    return;
  }
  std::vector<Assignment*> fitting;
  for (const auto index : ready) {
    auto& assignment = course.assignments[index];
    if (!assignment.isOnMoodle() && isWorksheetOf(*sheet, assignment.submissions.text)) {
      fitting.push_back(&assignment);
    }
  }
  if (fitting.size() == 1 && fitting.front()->worksheet.empty()) {
    fitting.front()->worksheet = sheet->fileName;
  }
}

std::filesystem::path rosterFileFor(const Assignment& assignment, const ClassList& roster,
                                    const std::filesystem::path& reports) {
  if (assignment.pairings.empty() && !worksheetIn(roster.fileName)) {
    return roster.fileName;
  }
  std::vector<SheetRow> rows{{.cells = {"id", "name", "email", "username", "group"}}};
  std::vector<Person> people;
  for (const auto& listed : roster.students) {
    const auto& student = listed.student;
    rows.push_back({.cells = {student.id, student.name, listed.email, listed.login, listed.group}});
    people.push_back(personOn(listed));
  }
  // Grading gives a row the work whose id is its username.
  for (const auto& [work, students] : assignment.pairings) {
    if (students.size() == 1) {
      rows[personNamed(people, students.front()) + 1].cells[3] = work.text;
    }
  }
  auto file =
      privateFolderOf(reports) / "roster" / std::filesystem::path(roster.fileName).filename();
  writeFile(file, sheetBytes(rows));
  return file;
}

}  // namespace grader::term
