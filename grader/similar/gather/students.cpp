#include "grader/similar/gather/students.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/tree.hpp"
#include "grader/collect/matching/candidate.hpp"
#include "grader/collect/rosters/pairing.hpp"

namespace grader::similar {
namespace {

constexpr UnpackBudget forLooseFiles{.maxEntries = 200'000, .maxSize = mebibytes(1024)};

/// `rossi.c` and `rossi.h` are the work of `rossi`.
Download looseFilesIn(const ClassSource& source, const std::vector<Language>& languages) {
  const auto tree = is_directory(source.path)
                        ? folderTree(source.path, source.excluded)
                        : archiveTree({source.path, source.path}, forLooseFiles);
  auto nodes = tree->list("");
  while (nodes.size() == 1 && nodes.front().isFolder && !is_directory(source.path)) {
    nodes = tree->list(nodes.front().path);
  }
  Download download;
  std::map<std::string, std::vector<TreeNode>> byStem;
  for (const auto& node : nodes) {
    const HandedFile named{std::string(node.name())};
    if (const auto file = identify(named, languages); file.isSource() && !node.isFolder) {
      byStem[excerpt(file.stem)].push_back(node);
    } else {
      download.strays.push_back(excerpt(node.name()));
    }
  }
  for (auto& [id, files] : byStem) {
    download.handedIn.push_back({{id, id}, [tree, own = std::move(files)](HandIn& handIn) {
                                   Collector collector(handIn);
                                   for (const auto& file : own) {
                                     const std::string name(file.name());
                                     collector.allOrNothing(
                                         name, [&] { tree->addTo(file, name, collector); });
                                   }
                                 }});
  }
  return download;
}

}  // namespace

Download openStudents(const ClassSource& source, const Matcher& matcher,
                      const std::vector<Language>& languages) {
  auto download = openDownload(source.path, matcher.hints(source.excluded));
  const bool mayBeLoose =
      is_directory(source.path)
          ? download.strays.size() > download.handedIn.size()
          : hasArchiveName(source.path.native()) && download.handedIn.size() < 2;
  if (mayBeLoose) {
    if (auto loose = looseFilesIn(source, languages);
        loose.handedIn.size() > download.handedIn.size()) {
      download = std::move(loose);
    }
  }
  if (download.handedIn.empty()) {
    throw InputError(Message("holds no students: expected a folder, an archive or a source file "
                             "for each, or a platform's download"),
                     {source.path});
  }
  std::ranges::sort(download.handedIn, {},
                    [](const UnopenedWork& work) -> auto& { return work.student.id; });
  return download;
}

std::vector<std::string> applyGroupsAndNames(const std::optional<ClassList>& roster,
                                             std::vector<UnopenedWork>& handedIn) {
  // Older Moodles give each member a copy of the group's work, named `Team A-Ada Prova`.
  const bool areMembersCopies = std::ranges::all_of(handedIn, [](const UnopenedWork& work) {
    return work.student.platformId.starts_with("moodle:") && contains(work.student.name, "-");
  });
  std::vector<Student> students;
  std::vector<std::string> groups;
  for (const auto& work : handedIn) {
    const auto& name = students.emplace_back(work.student).name;
    groups.push_back(areMembersCopies ? name.substr(0, name.rfind('-')) : "");
  }
  if (!roster) {
    return groups;
  }
  const auto pairs = pairUp(roster->students, students);
  for (std::size_t row = 0; row < pairs.size(); ++row) {
    const auto& listed = roster->students[row];
    if (const auto index = pairs[row]; index && !isGroupsWork(listed, students[*index])) {
      groups[*index] = listed.group.empty() ? groups[*index] : listed.group;
      handedIn[*index].student.name = listed.isNamed ? listed.student.name : students[*index].name;
    }
  }
  return groups;
}

}  // namespace grader::similar
