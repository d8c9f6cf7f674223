#include "grader/collect/matching/misplaced_work.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/parts.hpp"

namespace grader {
namespace {

Candidates originalsOf(const Contender& copy, const TeachersFiles& teachers) {
  auto originals = teachers.provided();
  std::erase_if(originals, [&](const Contender* own) { return !haveOneName(copy, *own); });
  return originals;
}

/// What the student added to the file, of what a solution has to define.
NameSet workIn(const Contender& copy, const TeachersFiles& teachers) {
  auto models = teachers.models();
  std::erase_if(models, [&](const Contender* model) {
    return !areKin(copy, *model) || model->outline.offers.empty();
  });
  const auto originals = originalsOf(copy, teachers);
  const auto functions = teachers.problem().kind->definitions();
  auto names = copy.outline.definitions;
  names.insert(copy.outline.offers.begin(), copy.outline.offers.end());
  std::erase_if(names, [&](const std::string& name) {
    const auto definesIt = [&](const Contender* file) { return file->outline.defines(name); };
    // A header's class may have been given the bodies of its methods.
    const auto asksForIt = [&](const Contender* model) {
      return copy.isHeader ? definesIt(model) : model->outline.offers.contains(name);
    };
    const bool isWanted =
        std::ranges::count(functions, name) > 0 ||
        (teachers.calls(name) && (models.empty() || std::ranges::any_of(models, asksForIt)));
    return !isWanted || std::ranges::any_of(originals, definesIt);
  });
  return names;
}

/// Whether the provided code asks for a file of the student's by its name.
bool includesASolution(const TeachersFiles& teachers) {
  const auto& provided = teachers.provided();
  const auto isForStudents = [&](const std::string& line) {
    return contains(line, "\"") && std::ranges::none_of(provided, [&](const Contender* own) {
             const auto name = std::string(fileNameOf(own->path())) + '"';
             return contains(line, '"' + name) || contains(line, '/' + name);
           });
  };
  return std::ranges::any_of(provided, [&](const Contender* own) {
    return std::ranges::any_of(own->outline.imports, isForStudents);
  });
}

/// A C or C++ `main` is renamed, which may draw a warning. Anything else would be defined twice.
bool linksBesideItsOriginal(const Contender& copy, const TeachersFiles& teachers) {
  const auto isBare = [](const Contender* own) {
    return own->outline.offers.empty() && !own->outline.hasVariables;
  };
  const auto isStrict = [](const auto& entry) {
    return std::ranges::any_of(entry.second, [](auto& flag) { return contains(flag, "error"); });
  };
  return std::ranges::all_of(originalsOf(copy, teachers), isBare) &&
         std::ranges::none_of(teachers.problem().buildFlags, isStrict) &&
         !includesASolution(teachers);
}

}  // namespace

bool holdsWork(const Contender& copy, const TeachersFiles& teachers, const Candidates& others) {
  return std::ranges::any_of(workIn(copy, teachers), [&](const std::string& name) {
    return std::ranges::none_of(others, [&](const Contender* other) {
      return areKin(copy, *other) && other->outline.defines(name);
    });
  });
}

bool canJoinProvided(const Contender& copy, const TeachersFiles& teachers) {
  // The teacher's lines in the copy would be taken for the student's.
  const auto reachesCopiedCode = [](const Rule& rule) {
    return rule.functions.empty() || std::ranges::count(rule.functions, "main") > 0;
  };
  const auto isOutermost = [&](const auto& name) { return copy.outline.offers.contains(name); };
  return linksBySymbol(copy) && isStartedByTeacher(teachers, {&copy}) &&
         std::ranges::none_of(teachers.problem().rules, reachesCopiedCode) &&
         std::ranges::any_of(workIn(copy, teachers), isOutermost) &&
         (copy.language->headers.empty() || linksBesideItsOriginal(copy, teachers));
}

std::string nameBesideProvided(const Contender& copy) {
  return joinedPath(folderOf(copy.plainName), "own_" + std::string(fileNameOf(copy.plainName)));
}

Diagnostic doubtAboutMisplaced(const Contender& copy) {
  return {Message("holds the solution, but is replaced by the problem's own file of that name; "
                  "move the solution to a file of its own, or give a 'score' in adjustments.yaml"),
          {copy.path()}};
}

}  // namespace grader
