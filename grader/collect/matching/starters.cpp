#include "grader/collect/matching/starters.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/parts.hpp"
#include "grader/collect/matching/project_files.hpp"

namespace grader {
namespace {

/// Whether it has only comments, imports and an include guard, for the student to write the rest.
bool isHollow(const Contender& starter) {
  const auto code = codeOf(starter);
  return std::ranges::all_of(lines(code), [](std::string_view line) {
    const auto parts = words(line);
    return parts.empty() || (parts.front() == "#define" && parts.size() == 2) ||
           isOneOf(parts.front(), "#pragma #ifndef #endif #include using import from pass");
  });
}

/// What the starter's file is there to define, of what `file` does.
std::ptrdiff_t sharedOffers(const Contender& file, const Contender& starter,
                            const TeachersFiles& teachers) {
  const auto countIn = [&](const Contender& model) {
    return std::ranges::count_if(file.outline.offers, [&](const std::string& name) {
      return model.outline.offers.contains(name);
    });
  };
  if (!starter.outline.offers.empty() || !isHollow(starter)) {
    return countIn(starter);
  }
  for (const auto* model : teachers.models()) {
    if (model != &starter && haveOneName(*model, starter)) {
      return countIn(*model);
    }
  }
  return teachers.callsByName(starter) ? std::ssize(teachers.wantedOf(file)) : 0;
}

/// The starter's file that this one was written from: by its name, or else by what it defines.
const Contender* starterBehind(const Contender& file, const TeachersFiles& teachers) {
  const auto likeness = [&](const Contender* starter) {
    const bool mayBeIt = areKin(file, *starter) && file.isHeader == starter->isHeader &&
                         !file.isBlank && (!hasTestName(file) || hasTestName(*starter));
    return mayBeIt ? std::pair(haveOneName(file, *starter), sharedOffers(file, *starter, teachers))
                   : std::pair<bool, std::ptrdiff_t>();
  };
  const auto& starter = teachers.starter();
  const auto best = std::ranges::max_element(starter, {}, likeness);
  return best != starter.end() && likeness(*best) > std::pair(false, 0L) ? *best : nullptr;
}

/// Whether `copy`, an untouched file, is the `original` that `work` is the student's version of.
bool isOutdoneBy(const Contender& copy, const Contender& work, const Contender& original,
                 const Candidates& changed) {
  const auto needsIt = [&](const Contender* user) { return needs(*user, copy); };
  // Those that define nothing look alike, and do no harm to a file that asks for them.
  const bool definesNothing = original.outline.offers.empty();
  const bool isItsCopy = definesNothing && !haveOneName(copy, original)
                             ? comparableText(copy) == comparableText(original)
                             : codeOf(copy) == codeOf(original);
  const bool isNeeded = definesNothing ? std::ranges::any_of(changed, needsIt) : needsIt(&work);
  return isItsCopy && copy.stem != "__init__" && (haveOneName(work, original) || !isNeeded);
}

/// Unlike a stray program, which the starter's stubs must not earn points for.
bool isWorkOn(const Contender& file, const TeachersFiles& teachers) {
  return !file.isBlank && !teachers.isStarter(file) &&
         (!teachers.wantedOf(file).empty() ||
          std::ranges::count(teachers.models(), starterBehind(file, teachers)) > 0);
}

bool hasVersionOf(const Contender& starter, const TeachersFiles& teachers, const Candidates& own) {
  return std::ranges::any_of(own, [&](const Contender* file) {
    const auto definesIt = [&](const std::string& name) { return file->outline.defines(name); };
    return haveOneName(*file, starter) || starterBehind(*file, teachers) == &starter ||
           (areKin(*file, starter) && file->isHeader == starter.isHeader &&
            std::ranges::any_of(starter.outline.offers, definesIt));
  });
}

/// Where the starter's file would lie in the project that `work` is part of.
std::string placeBeside(const Contender& work, const Contender& starter,
                        const TeachersFiles& teachers) {
  const auto* original = starterBehind(work, teachers);
  auto theirs = folderOf((original != nullptr ? *original : starter).path());
  auto home = folderOf(work.path());
  while (!theirs.empty() && !starter.path().starts_with(std::string(theirs) + "/")) {
    theirs = folderOf(theirs);
    home = folderOf(home);
  }
  return joinedPath(home, starter.sourceName.substr(theirs.empty() ? 0 : theirs.size() + 1));
}

/// Whether the starter's file is the start that the student's `files` lack.
bool isStartFor(const Candidates& files, const Contender& starter, const TeachersFiles& teachers) {
  const auto& problem = teachers.problem();
  const auto isWhole = [&](const Contender* file) { return standsAlone(*file, problem, {}); };
  const auto isUsed = [&](const Contender* file) {
    // An import does not reach into the student's folder, but it does reach the original.
    const auto isItsOriginal = [&](const Contender* other) {
      return haveOneName(*file, *other) && needs(starter, *other);
    };
    return (needs(starter, *file) || std::ranges::any_of(teachers.starter(), isItsOriginal)) &&
           !needs(*file, starter);
  };
  return problem.kind->definitions().empty() && !isStartedByTeacher(teachers, files) &&
         isWhole(&starter) && std::ranges::none_of(files, isWhole) &&
         std::ranges::any_of(files, isUsed);
}

}  // namespace

Candidates outdoneStarters(const Candidates& rivals, const std::set<const Contender*>& untouched,
                           const TeachersFiles& teachers) {
  auto changed = rivals;
  std::erase_if(changed, [&](const Contender* file) { return untouched.contains(file); });
  Candidates outdone;
  for (const auto* rival : rivals) {
    const auto* original = starterBehind(*rival, teachers);
    if (original == nullptr) {
      continue;
    }
    const auto isPristine = [&](const Contender* file) {
      return comparableText(*file) == comparableText(*original);
    };
    std::ranges::copy_if(untouched, std::back_inserter(outdone), [&](const Contender* copy) {
      // Of two copies, the one with a package or a name added is in the student's project.
      return untouched.contains(rival) ? !isPristine(rival) && isPristine(copy)
                                       : isOutdoneBy(*copy, *rival, *original, changed);
    });
  }
  return outdone;
}

void lendStarters(Choice& choice, const TeachersFiles& teachers, const Candidates& own) {
  auto* solution = std::get_if<Solution>(&choice.entry);
  if (solution == nullptr || teachers.starter().empty()) {
    return;
  }
  Candidates files(choice.used.begin(), choice.used.begin() + std::ssize(solution->files));
  const auto found =
      std::ranges::find_if(files, [&](const Contender* file) { return isWorkOn(*file, teachers); });
  if (found == files.end()) {
    return;
  }
  const auto& work = **found;
  for (const auto* starter : teachers.starter()) {
    if (!areKin(*starter, work) || hasTestName(*starter) || isPytestSetUp(*starter) ||
        std::ranges::count(teachers.provided(), starter->path(), &Contender::path) > 0 ||
        hasVersionOf(*starter, teachers, own)) {
      continue;
    }
    SourceFile lent{placeBeside(work, *starter, teachers), starter->file->bytes};
    if (isStartFor(files, *starter, teachers)) {
      files.push_back(starter);
      choice.used.insert(choice.used.begin(), starter);
      solution->files.insert(solution->files.begin(), std::move(lent));
    } else {
      solution->spare.push_back(std::move(lent));
    }
  }
}

}  // namespace grader
