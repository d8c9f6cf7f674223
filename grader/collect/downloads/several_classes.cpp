#include "grader/collect/downloads/several_classes.hpp"

#include <algorithm>
#include <set>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/by_student.hpp"
#include "grader/collect/matching/name_index.hpp"

namespace grader {
namespace {

bool isNamedLikeAWeek(const TreeNode& node) {
  static const Pattern week(
      R"(\b(?:WEEK|SETTIMANA|HOMEWORK|ASSIGNMENT|LAB|LABORATORIO|COMPITO|ESERCITAZIONE|APPELLO|)"
      R"(LEZIONE|DOWNLOAD|SUBMISSIONS|CONSEGNE) \d\d?\b|^(?:W|WK|HW|PSET) \d\d?$|^20\d\d \d\d? \d\d?$)");
  return week.isIn(joined(nameWords(withoutArchiveEnding(node.name())), " "));
}

/// A student's own folders are mostly one name with several numbers, or are named for problems.
bool holdsFoldersOfStudents(const Level& level, bool isAWeek, const DownloadHints& hints) {
  constexpr std::size_t fewestWithoutAName = 5;
  std::size_t folders = 0;
  std::size_t work = 0;
  std::set<std::string> names;
  for (const auto& node : level.nodes) {
    if (hints.isWork(node.name())) {
      ++work;
    } else if (isFolderOrArchive(node)) {
      ++folders;
      auto name = std::string(withoutArchiveEnding(node.name()));
      // A long number is a student's.
      const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
      if (std::ranges::count_if(name, isDigit) < 4) {
        std::erase_if(name, isDigit);
      }
      names.insert(name);
    }
  }
  return isAWeek ? folders > work : work == 0 && names.size() >= fewestWithoutAName;
}

bool isWholeClass(const Level& level, const TreeNode& node, const DownloadHints& hints) {
  if (node.isFolder && level.tree->hasClassRecord(node.path)) {
    return true;
  }
  const auto inside = levelInside(level, node);
  if (!inside) {
    return false;
  }
  const auto top = classWithin(*inside, hints);
  const bool isAWeek = isNamedLikeAWeek(node);
  if (isPlatformLayout(top.nodes)) {
    const auto students = splitByStudent(top.tree, top.nodes).handedIn;
    // One student's `dadi_2025_12_25.tm` has the shape of a name from Canvas.
    return std::ranges::count_if(students, [&](const UnopenedWork& one) {
             return !one.student.platformId.empty() && !hints.isWork(one.student.name);
           }) >= (isAWeek ? 1 : 2);
  }
  // A student's own database or table of times is not alone.
  const bool isOneFile =
      top.nodes.size() == 1 && (databaseIn(top) != nullptr || !formsIn(top).empty());
  return isOneFile || holdsFoldersOfStudents(top, isAWeek, hints);
}

}  // namespace

std::vector<std::string> wholeClassesIn(const Level& level, const DownloadHints& hints) {
  // Looking inside costs as much as reading, so a real class is left after a few students.
  constexpr std::size_t mostOthers = 3;
  std::vector<std::string> classes;
  std::size_t others = 0;
  if (isPlatformLayout(level.nodes) || level.nodes.size() < 2) {
    return {};
  }
  for (const auto& node : level.nodes) {
    const bool isContainer = isFolderOrArchive(node);
    if (isContainer ? isWholeClass(level, node, hints) : isForm(level, node)) {
      classes.emplace_back(node.name());
    } else if (isContainer && ++others > mostOthers) {
      return {};
    }
  }
  return classes.size() >= std::max<std::size_t>(2, others) ? classes : std::vector<std::string>();
}

}  // namespace grader
