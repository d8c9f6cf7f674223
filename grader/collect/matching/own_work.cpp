#include "grader/collect/matching/own_work.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/misplaced_work.hpp"
#include "grader/collect/matching/starters.hpp"

namespace grader {
namespace {

/// Whether another file asks for it with its folder, as `from shapes import util` does.
bool isImportedByFolder(const Contender& file, std::string_view folder, const Candidates& all) {
  const auto namesBoth = [&](const std::string& line) {
    const auto names = outlineOf(replaced(line, "\"", " "), false).mentions;
    return names.contains(fileNameOf(folder)) &&
           (names.contains(file.stem) || file.stem == "__init__");
  };
  return std::ranges::any_of(all, [&](const Contender* user) {
    return !user->path().starts_with(std::string(folder) + "/") &&
           std::ranges::any_of(user->outline.imports, namesBoth);
  });
}

}  // namespace

OwnWork::OwnWork(const TeachersFiles& teachers, ClaimedFiles rivals, const Candidates& all)
    : teachers_(teachers), handed_(all), rivals_(std::move(rivals)), files_(all) {
  std::erase_if(rivals_, [](const ClaimedFile& one) { return isPytestSetUp(*one.candidate); });
  if (!teachers.isEmpty()) {
    setTeachersAside();
    rescueMisplacedWork();
    for (const auto* file : outdoneStarters(candidatesOf(rivals_), untouched_, teachers)) {
      drop(file);
    }
  }
}

std::optional<Choice> OwnWork::choose(Author author) {
  if (misplaced_ != nullptr) {
    return Choice{doubtAboutMisplaced(*misplaced_), candidatesOf(rivals_)};
  }
  auto choice = chooseAmongOwn(author);
  if (choice) {
    lendStarters(*choice, teachers_, files_);
  }
  return choice;
}

std::optional<Choice> OwnWork::chooseAmongOwn(Author author) {
  const auto rivals = candidatesOf(rivals_);
  if (rivals.empty() || !isStartedByTeacher(teachers_, rivals)) {
    return chooseProgram(author);
  }
  auto parts = chooseParts(teachers_, rivals, files_);
  if (rescued_ != nullptr && std::ranges::count(parts.files, rescued_) == 0) {
    return Choice{doubtAboutMisplaced(*rescued_), rivals};
  }
  if (parts.files.empty()) {
    auto choice = chooseProgram(author);
    if (!choice) {
      return choice;
    }
    if (auto* solution = std::get_if<Solution>(&choice->entry);
        solution != nullptr && choice->used.front()->isHeader) {
      solution->language = teachers_.languageOfHeader(*choice->used.front());
    }
    return choice;
  }
  if (author == Author::Teacher || !parts.undecided.empty() || !isAllUntouched(parts.files)) {
    return solutionFrom(parts);
  }
  // A `main` that only tries the starter out is no answer either.
  std::ranges::copy_if(rivals, std::back_inserter(accountedFor_), [&](const Contender* file) {
    return std::ranges::any_of(parts.files,
                               [&](const Contender* part) { return needs(*file, *part); });
  });
  return std::nullopt;
}

Choice OwnWork::impose(const Candidates& files) const {
  const auto* first = files.front();
  for (const auto* file : files) {
    if (file == misplaced_ || (file == rescued_ && files.size() > 1)) {
      return {doubtAboutMisplaced(*file), files};
    }
  }
  if (files.size() > 1) {
    return imposeSolution(teachers_.problem(), files, files_);
  }
  auto rivals = candidatesOf(rivals_);
  rivals.push_back(first);
  auto choice = first->language != nullptr && isStartedByTeacher(teachers_, files)
                    ? solutionFrom(chooseParts(teachers_, rivals, files_, first))
                    : imposeSolution(teachers_.problem(), files, files_);
  lendStarters(choice, teachers_, files_);
  return choice;
}

std::optional<Diagnostic> OwnWork::whyAbsent() const {
  if (!changedInVain_.empty()) {
    return replacementNote(*changedInVain_.front());
  }
  auto starters = handed_;
  std::erase_if(starters,
                [&](const Contender* file) { return !isUntouched(file) || !file->isSource(); });
  prefer(starters, [](const Contender* file) { return !file->isHeader && !file->isBlank; });
  if (!starters.empty()) {
    return Diagnostic{Message("is the starter file, handed in unchanged"),
                      {starters.front()->path()}};
  }
  if (!formerRivals_.empty()) {
    return Diagnostic{Message("is one of the problem's own files, and no solution came with it"),
                      {formerRivals_.front()->path()}};
  }
  return std::nullopt;
}

void OwnWork::setTeachersAside() {
  for (const auto* file : handed_) {
    const bool isCopy = teachers_.isProvidedOrTest(*file);
    const bool isTest = teachers_.hasTestLike(*file) ||
                        (isPytestSetUp(*file) && !teachers_.problem().tests.empty());
    const bool givesWay = isReplaced(*file);
    if (!isCopy && !isTest && !givesWay) {
      if (teachers_.isStarter(*file)) {
        untouched_.insert(file);
        accountedFor_.push_back(file);
      }
      continue;
    }
    // Any other `main.c` may be the answer to another problem.
    const auto isUsedByIt = [&](const ClaimedFile& one) { return needs(*file, *one.candidate); };
    if (isCopy || isTest || isRival(file) || std::ranges::any_of(rivals_, isUsedByIt)) {
      accountedFor_.push_back(file);
      if (givesWay && !isCopy && !teachers_.isStarter(*file)) {
        changedInVain_.push_back(file);
      }
    }
    if (std::erase_if(rivals_, [&](const ClaimedFile& one) { return one.candidate == file; }) > 0) {
      formerRivals_.push_back(file);
    }
    // A copy under another path stays, if it is asked for by that path.
    if (file->language != nullptr &&
        (givesWay || isTest || (linksBySymbol(*file) && teachers_.hasExactly(*file)))) {
      drop(file);
    }
  }
}

void OwnWork::rescueMisplacedWork() {
  const auto found = std::ranges::find_if(changedInVain_, [&](const Contender* copy) {
    auto others = files_;
    std::erase_if(others, [&](const Contender* file) {
      return isUntouched(file) ||
             (!isRival(file) && folderOf(file->path()) != folderOf(copy->path()));
    });
    return holdsWork(*copy, teachers_, others);
  });
  if (found == changedInVain_.end()) {
    return;
  }
  if (changedInVain_.size() > 1 || !canJoinProvided(**found, teachers_)) {
    misplaced_ = *found;
    return;
  }
  rescued_ = *found;
  files_.push_back(rescued_);
  rivals_.push_back({rescued_, Claim::Context});
  const auto isRedefined = [&](const auto& name) {
    return rescued_->outline.offers.contains(name);
  };
  for (const auto* file : untouched_) {
    if (!file->isHeader && std::ranges::any_of(file->outline.offers, isRedefined)) {
      drop(file);
    }
  }
}

/// The student's project may lie in any folder.
bool OwnWork::isReplaced(const Contender& file) const {
  const auto path = "/" + file.plainName;
  return std::ranges::any_of(teachers_.problem().provided, [&](const SourceFile& provided) {
    if (!path.ends_with("/" + provided.name)) {
      return false;
    }
    const auto start = file.plainName.size() - provided.name.size();
    const auto folder = folderOf(std::string_view(file.plainName).substr(0, start));
    return folder.empty() || !isImportedByFolder(file, folder, handed_);
  });
}

/// With the student's files that it calls, and the starter's data that it names.
bool OwnWork::isAllUntouched(const Candidates& program) const {
  const auto isChangeToIt = [&](const Contender* file) {
    const auto usesIt = [&](const Contender* part) {
      return file->isSource() ? isRival(file) && needs(*part, *file)
                              : contains(part->text, fileNameOf(file->path())) &&
                                    std::ranges::any_of(teachers_.starter(), [&](auto* own) {
                                      return haveOneName(*file, *own);
                                    });
    };
    return !isUntouched(file) && !teachers_.isProvidedOrTest(*file) &&
           (std::ranges::count(program, file) > 0 || std::ranges::any_of(program, usesIt));
  };
  return isUntouched(program.front()) && std::ranges::none_of(files_, isChangeToIt);
}

bool OwnWork::isRival(const Contender* file) const {
  return std::ranges::count(rivals_, file, &ClaimedFile::candidate) > 0;
}

void OwnWork::drop(const Contender* file) {
  std::erase(files_, file);
  std::erase_if(rivals_, [&](const ClaimedFile& one) { return one.candidate == file; });
}

std::optional<Choice> OwnWork::chooseProgram(Author author) {
  const auto& problem = teachers_.problem();
  auto rivals = rivals_;
  const auto idle = std::erase_if(rivals, [&](const ClaimedFile& one) {
    return isUntouched(one.candidate) &&
           isAllUntouched(withCompanions(*one.candidate, problem, files_));
  });
  const auto isWork = [](const ClaimedFile& one) {
    return !one.candidate->isBlank && !hasTestName(*one.candidate);
  };
  if (idle > 0 && std::ranges::none_of(rivals, isWork)) {
    std::ranges::copy(candidatesOf(rivals), std::back_inserter(accountedFor_));
    rivals = author == Author::Teacher ? rivals_ : ClaimedFiles();
  }
  if (rivals.empty()) {
    return std::nullopt;
  }
  return chooseSolution(problem, std::move(rivals), files_);
}

Choice OwnWork::solutionFrom(const Parts& parts) const {
  if (!parts.undecided.empty()) {
    auto used = parts.files;
    std::ranges::copy(parts.undecided, std::back_inserter(used));
    return {doubtBetween(parts.undecided), used};
  }
  auto usable = files_;
  std::erase_if(usable,
                [&](const Contender* file) { return std::ranges::count(parts.outdone, file) > 0; });
  auto choice = solutionOf(parts.files, usable);
  if (auto* solution = std::get_if<Solution>(&choice.entry)) {
    const auto& first = *parts.files.front();
    solution->language = first.isHeader ? teachers_.languageOfHeader(first) : first.language;
    // The teacher's code asks for `stack.h`, though the upload made it `stack (1).h`.
    solution->files.front().name =
        teachers_.knows(first) || teachers_.callsByName(first) ? first.plainName : first.sourceName;
    if (const auto at = std::ranges::find(parts.files, rescued_); at != parts.files.end()) {
      solution->files[at - parts.files.begin()].name = nameBesideProvided(**at);
    }
  }
  return choice;
}

Diagnostic replacementNote(const Contender& file) {
  return {
      Message("is replaced by the problem's own file of that name, so changes to it do not count"),
      {file.path()}};
}

}  // namespace grader
