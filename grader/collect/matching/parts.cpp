#include "grader/collect/matching/parts.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <span>
#include <tuple>
#include <utility>

#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/project_files.hpp"

namespace grader {
namespace {

/// Comparing files takes time with the square of their number.
constexpr std::size_t mostPartsCompared = 200;

bool shareAName(const NameSet& some, const NameSet& others) {
  return std::ranges::any_of(some, [&](const std::string& name) { return others.contains(name); });
}

bool definesMain(const Contender& file) {
  return file.language != nullptr && file.outline.definitions.contains(file.language->entryWord);
}

bool isTest(const Contender& file) {
  return hasTestName(file) && usesATestLibrary(file);
}

/// How many of the last names in two paths are the same.
std::ptrdiff_t sharedEnding(const Contender& one, const Contender& other) {
  const auto path = "/" + std::string(folderOf(one.path()));
  const auto otherPath = "/" + std::string(folderOf(other.path()));
  const auto end = std::mismatch(path.rbegin(), path.rend(), otherPath.rbegin(), otherPath.rend());
  return otherPath == "/" ? 0 : std::count(path.rbegin(), end.first, '/');
}

/// Beside `bank.Account`, which is what the teacher's code names, `lab1.Account` is another class.
void dropOtherPackages(Candidates& versions, const Contender& model) {
  const auto& wanted = model.outline.package;
  const auto isInIt = [&](const Contender* file) { return file->outline.package == wanted; };
  if (!wanted.empty() && std::ranges::any_of(versions, isInIt)) {
    std::erase_if(versions, [&](const Contender* file) {
      return !isInIt(file) && !file->outline.package.empty();
    });
  }
}

class PartsChoice {
 public:
  PartsChoice(const TeachersFiles& teachers, Candidates rivals, const Candidates& all)
      : teachers_(teachers), rivals_(std::move(rivals)), all_(all) {
    std::ranges::stable_sort(rivals_, {}, [](const Contender* one) { return one->path().size(); });
    prefer(rivals_, [&](const Contender* one) { return takes(teachers.problem(), *one); });
    prefer(rivals_, [&](const Contender* one) { return teachers.writesIn(*one); });
    rivals_.resize(std::min(rivals_.size(), mostPartsCompared));
  }

  Parts choose(const Contender* imposed) {
    if (imposed != nullptr) {
      parts_.files.push_back(imposed);
    }
    for (const auto* model : teachers_.models()) {
      addOneOf(filesLike(*model));
    }
    addThose([&](const Contender& file) {
      return teachers_.callsByName(file) &&
             (teachers_.models().empty() || parts_.files.empty() || !offersOf(file).empty());
    });
    addThose([&](const Contender& file) { return !offersOf(file).empty(); });
    if (parts_.files.empty()) {
      wantsAnything_ = true;
      prefer(rivals_, [](const Contender* file) { return !definesMain(*file); });
      addThose([&](const Contender& file) { return !offersOf(file).empty(); });
    }
    requireOneLanguage();
    addCompanions();
    std::ranges::stable_sort(parts_.files, {}, [&](const Contender* file) {
      return std::tuple(file->isHeader, file->isBlank, teachers_.isStarter(*file));
    });
    return std::move(parts_);
  }

 private:
  NameSet offersOf(const Contender& file) const {
    return wantsAnything_ ? file.outline.offers : teachers_.wantedOf(file);
  }

  bool isChosen(const Contender* file) const { return std::ranges::count(parts_.files, file) > 0; }

  /// By name. One that another problem claims may serve too, if it lies with this one's files.
  Candidates filesLike(const Contender& model) const {
    const auto isOwn = [&](const Contender* file) { return std::ranges::count(rivals_, file) > 0; };
    Candidates found;
    std::ranges::copy_if(all_, std::back_inserter(found), [&](const Contender* file) {
      const auto isBesideIt = [&](const Contender* rival) {
        return folderOf(rival->path()) == folderOf(file->path());
      };
      const auto fitsItBetter = [&](const Contender* other) {
        return haveOneName(*file, *other) &&
               std::pair(other->stem == file->stem, sharedEnding(*file, *other)) >
                   std::pair(model.stem == file->stem, sharedEnding(*file, model));
      };
      return areKin(*file, model) && haveOneName(*file, model) &&
             std::ranges::any_of(rivals_, isBesideIt) &&
             std::ranges::none_of(teachers_.models(), fitsItBetter);
    });
    prefer(found, isOwn);
    prefer(found, [](const Contender* file) { return !file->isBlank; });
    const auto wanted = offersOf(model);
    const auto servesAsIt = [&](const Contender* file) {
      return shareAName(wanted, file->outline.offers);
    };
    prefer(found, servesAsIt);
    dropOtherPackages(found, model);
    const auto isImposedFor = [&](const Contender* chosen) {
      return std::ranges::count(found, chosen) > 0 ||
             (servesAsIt(chosen) && chosen->isHeader == model.isHeader &&
              !teachers_.knows(*chosen));
    };
    // The student's `main.py` may only try out their `stack.py`, which is the reference's
    // `main.py`.
    const bool isOnlyByChance = hasCommonName(model) && !wanted.empty() &&
                                std::ranges::none_of(found, servesAsIt) &&
                                std::ranges::any_of(rivals_, servesAsIt);
    return isOnlyByChance || std::ranges::any_of(parts_.files, isImposedFor) ? Candidates() : found;
  }

  /// Copies are one file.
  void addOneOf(Candidates versions) {
    if (versions.empty()) {
      return;
    }
    std::ranges::stable_sort(versions, {}, [](const Contender* one) { return one->path().size(); });
    const auto text = comparableText(*versions.front());
    const auto isAlike = [&](const Contender* file) { return comparableText(*file) == text; };
    parts_.files.push_back(versions.front());
    if (parts_.undecided.empty() && !std::ranges::all_of(versions, isAlike)) {
      parts_.undecided = versions;
    }
  }

  /// A class may be declared in a header and defined in a source.
  bool overlap(const Contender& one, const Contender& other) const {
    return one.isHeader == other.isHeader && shareAName(offersOf(one), offersOf(other));
  }

  /// Takes the rivals that pass, unless a chosen file does their job.
  void addThose(const std::function<bool(const Contender&)>& test) {
    Candidates found;
    std::ranges::copy_if(rivals_, std::back_inserter(found), [&](const Contender* file) {
      return !isChosen(file) && !file->isBlank && !isTest(*file) && test(*file) &&
             !isOutdone(*file);
    });
    while (!found.empty()) {
      const auto isVersion = [&, &first = *found.front()](const Contender* file) {
        const auto some = offersOf(first);
        const auto others = offersOf(*file);
        return (haveOneName(*file, first) && file->stem != "__init__") || file == &first ||
               (overlap(first, *file) &&
                (std::ranges::includes(some, others) || std::ranges::includes(others, some)));
      };
      Candidates versions;
      std::ranges::copy_if(found, std::back_inserter(versions), isVersion);
      std::erase_if(found, isVersion);
      prefer(versions, [](const Contender* file) { return !hasTestName(*file); });
      addOneOf(std::move(versions));
    }
  }

  bool isOutdone(const Contender& file) const {
    return !isChosen(&file) && std::ranges::any_of(parts_.files, [&](const Contender* part) {
      const bool liesApart = folderOf(file.path()) != folderOf(part->path());
      return overlap(file, *part) || (areKin(file, *part) && haveOneName(file, *part) &&
                                      !(liesApart && hasCommonName(file)));
    });
  }

  void requireOneLanguage() {
    const auto other = std::ranges::find_if(
        parts_.files, [&](const Contender* file) { return !areKin(*file, *parts_.files.front()); });
    if (other != parts_.files.end() && parts_.undecided.empty()) {
      parts_.undecided = {parts_.files.front(), *other};
    }
  }

  void addCompanions() {
    const auto chosen = parts_.files;
    const auto isUnneeded = [&](const Contender* file) {
      return isOutdone(*file) && std::ranges::none_of(chosen, [&](const Contender* part) {
               return !haveOneName(*file, *part) && needs(*part, *file);
             });
    };
    Candidates usable;
    std::ranges::partition_copy(all_, std::back_inserter(parts_.outdone),
                                std::back_inserter(usable), isUnneeded);
    for (const auto* part : chosen) {
      for (const auto* file : withCompanions(*part, teachers_.problem(), usable)) {
        if (!isChosen(file) && std::ranges::none_of(parts_.files, [&](const Contender* other) {
              return other->plainName == file->plainName;
            })) {
          parts_.files.push_back(file);
        }
      }
    }
    if (parts_.undecided.empty() && !chosen.empty()) {
      parts_.undecided = versionsOfAPart(std::span(parts_.files).subspan(chosen.size()), usable);
    }
  }

  const TeachersFiles& teachers_;
  Candidates rivals_;
  const Candidates& all_;
  Parts parts_;
  bool wantsAnything_ = false;  ///< Nothing has the names that the teacher's code uses.
};

}  // namespace

bool isStartedByTeacher(const TeachersFiles& teachers, const Candidates& rivals) {
  const auto& problem = teachers.problem();
  if (problem.kind->callsIntoSolution()) {
    return true;
  }
  if (problem.kind->format() != nullptr || !problem.kind->definitions().empty()) {
    return false;
  }
  const auto startsOne = [&](const Contender* own) {
    return std::ranges::any_of(rivals, [&](const Contender* file) {
      if (!areKin(*own, *file)) {
        return false;
      }
      // Only C and C++ allow a single `main`; a library's class may have one to show it off.
      const bool usesIt =
          needs(*own, *file) || shareAName(file->outline.offers, own->outline.mentions);
      return own->language->entryWord.empty()
                 ? needs(*own, *file)
                 : definesMain(*own) && (usesIt || !own->language->headers.empty());
    });
  };
  const auto mayHoldMain = [](const SourceFile& file) { return isBuildProduct(file.name); };
  const auto lacksMain = [](const Contender* file) {
    return !file->language->entryWord.empty() && !definesMain(*file);
  };
  const auto& provided = teachers.provided();
  return std::ranges::any_of(provided, startsOne) ||
         (std::ranges::all_of(teachers.models().empty() ? rivals : teachers.models(), lacksMain) &&
          (std::ranges::any_of(problem.provided, mayHoldMain) ||
           std::ranges::any_of(provided, [](const Contender* own) { return definesMain(*own); })));
}

Parts chooseParts(const TeachersFiles& teachers, const Candidates& rivals, const Candidates& all,
                  const Contender* imposed) {
  return PartsChoice(teachers, rivals, all).choose(imposed);
}

}  // namespace grader
