#include "grader/similar/gather/gather.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "grader/base/system/parallel.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/similar/gather/file_sorter.hpp"
#include "grader/similar/gather/students.hpp"

namespace grader::similar {
namespace {

/// The answers to no problem go by this id, which no folder's name is likely to be.
constexpr const char* unclaimedId = "(other)";

struct SortedHandIn {
  Student student;
  SortedFiles files;
};

bool haveSameFiles(const SortedFiles& one, const SortedFiles& other) {
  return std::ranges::equal(one.byProblem, other.byProblem, [](const auto& some, const auto& more) {
    return some.first == more.first && std::ranges::equal(some.second, more.second, {},
                                                          &ComparedFile::text, &ComparedFile::text);
  });
}

/// The first of a group's members keeps the work that they all have.
void joinGroups(const std::vector<std::string>& groups, std::vector<SortedHandIn>& handIns) {
  std::multimap<std::string, SortedHandIn*> kept;
  for (std::size_t index = 0; index < handIns.size(); ++index) {
    auto& member = handIns[index];
    const auto [begin, end] = kept.equal_range(groups[index]);
    const auto same = std::find_if(begin, end, [&](const auto& earlier) {
      return haveSameFiles(earlier.second->files, member.files);
    });
    if (same != end) {
      auto& first = same->second->student;
      first.name += ", " + member.student.name;
      for (const auto& [problem, files] : std::exchange(member.files.byProblem, {})) {
        member.files.leftOut.push_back(
            {"", files.front().name, Message("is the group's work, compared under {}", first.id)});
      }
    } else if (!groups[index].empty()) {
      kept.emplace(groups[index], &member);
    }
  }
}

/// `prefix` is empty for the present class.
void addClass(const ClassSource& source, const std::string& prefix, const FileSorter& sorter,
              ClassFiles& gathered) {
  auto download = openStudents(source, sorter.matcher(), sorter.languages());
  const auto groups = applyGroupsAndNames(source.roster, download.handedIn);
  std::vector<SortedHandIn> handIns(groups.size());
  inParallel(handIns.size(), source.jobs, [&](std::size_t index) {
    const auto work = std::move(download.handedIn[index]);
    HandIn handIn{work.student};
    work.open(handIn);
    const auto decisions = source.adjustments.find(work.student.id);
    handIns[index] = {work.student, sorter.sort(handIn, decisions != source.adjustments.end()
                                                            ? decisions->second
                                                            : StudentDecisions())};
  });
  joinGroups(groups, handIns);

  for (auto& [student, files] : handIns) {
    for (auto& problem : gathered.problems) {
      if (const auto own = files.byProblem.find(problem.problem); own != files.byProblem.end()) {
        problem.works.push_back(
            {prefix + student.id, prefix + student.name, std::move(own->second), !prefix.empty()});
      }
    }
    for (auto& file : files.leftOut) {
      file.student = prefix + student.id;
      gathered.leftOut.push_back(std::move(file));
    }
  }
  for (const auto& stray : download.strays) {
    gathered.leftOut.push_back({"", prefix + stray, Message("belongs to no student")});
  }
}

}  // namespace

ClassFiles gatherFiles(const ClassesToCompare& classes, const Catalog& catalog,
                       const std::vector<Language>& languages) {
  const FileSorter sorter(catalog, languages, classes.takesUnclaimed);
  ClassFiles gathered;
  ProblemWorks unclaimed{unclaimedId};
  for (const auto& problem : catalog.chosen) {
    const auto given = sorter.givenWith(problem);
    gathered.problems.push_back({problem.id, &problem, given});
    unclaimed.given.insert(unclaimed.given.end(), given.begin(), given.end());
  }
  gathered.problems.push_back(std::move(unclaimed));

  auto present = classes.present;
  std::ranges::copy(classes.past, std::back_inserter(present.excluded));
  std::map<std::string, int> timesNamed;
  for (const auto& path : classes.past) {
    const auto name = excerpt(weakly_canonical(path).filename().native());
    const auto count = ++timesNamed[name];
    auto excluded = classes.present.excluded;
    excluded.push_back(present.path);
    addClass({.path = path, .excluded = excluded, .jobs = present.jobs},
             name + (count > 1 ? "-" + std::to_string(count) : "") + "/", sorter, gathered);
  }
  addClass(present, "", sorter, gathered);
  return gathered;
}

}  // namespace grader::similar
