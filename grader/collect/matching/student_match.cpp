#include "grader/collect/matching/student_match.hpp"

#include <algorithm>

#include "grader/base/text/spelling.hpp"
#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/matching/claims.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/leftovers.hpp"
#include "grader/collect/matching/own_work.hpp"
#include "grader/collect/matching/submission_file.hpp"

namespace grader {
namespace {

bool takesWholePrograms(const Problem& problem) {
  return problem.kind->format() == nullptr && problem.kind->definitions().empty();
}

/// By its path, or by the end of its path if that is enough.
const Candidate& findNamed(const Decision::File& wanted, std::span<const Candidate> files) {
  Candidates found;
  std::vector<std::string> paths;
  for (const auto& file : files) {
    if (file.path() == wanted.path) {
      return file;
    }
    if (file.path().ends_with("/" + wanted.path)) {
      found.push_back(&file);
    }
    paths.push_back(file.path());
  }
  if (found.size() > 1) {
    throw InputError(Message("more than one file has this name: {}", quotedPaths(found)),
                     wanted.place);
  }
  if (found.empty()) {
    throw InputError(unknownWord("file", wanted.path, paths), wanted.place);
  }
  return *found.front();
}

}  // namespace

StudentMatch::StudentMatch(const KnownProblems& known, const HandIn& handIn)
    : known_(known), handIn_(handIn) {
  for (const auto& file : handIn.files) {
    if (!isSubmissionFile(file)) {
      files_.push_back(identify(file, known.languages));
    }
  }
  restoreNames(files_);
  std::ranges::transform(files_, std::back_inserter(all_), [](auto& file) { return &file; });
}

void StudentMatch::applyDecisions(const StudentDecisions& decisions) {
  for (const auto* problem : known_.problems) {
    const auto decision = decisions.byProblem.find(problem->id);
    if (decision != decisions.byProblem.end() && !decision->second.files.empty()) {
      Candidates named;
      for (const auto& wanted : decision->second.files) {
        named.push_back(&findNamed(wanted, files_));
      }
      ClaimedFiles neighbours;
      for (const auto* file : all_) {
        if (file->suits(*problem) && folderOf(file->path()) == folderOf(named.front()->path())) {
          neighbours.push_back({file, Claim::Context});
        }
      }
      settle(*problem, OwnWork(known_.teachers.at(problem), neighbours, all_).impose(named));
    }
  }
}

void StudentMatch::gatherClaims() {
  for (const auto& file : files_) {
    if (!file.isSource() || used_.contains(&file)) {
      continue;
    }
    const auto [problems, claim] = claimOf(file, known_);
    if (problems.size() == 1) {
      addClaim(*problems.front(), {&file, claim});
    } else if (problems.empty() && !isContestProgram(file.path())) {
      unclaimed_.push_back(&file);
    }
  }
}

void StudentMatch::claimEverythingFor(const Problem& problem) {
  for (const auto& file : files_) {
    if (file.suits(problem) || (problem.kind->format() != nullptr && files_.size() == 1 &&
                                file.unusable.empty() && file.language == nullptr)) {
      claims_[&problem].push_back({&file, Claim::Name});
    }
  }
}

void StudentMatch::chooseAmongClaims(Author author) {
  for (const auto* problem : known_.problems) {
    auto rivals = claims_[problem];
    if (entries_.contains(problem)) {
      std::ranges::transform(rivals, std::inserter(used_, used_.end()), &ClaimedFile::candidate);
      continue;
    }
    admitUnclaimed(*problem, rivals);
    OwnWork work(known_.teachers.at(problem), std::move(rivals), all_);
    if (auto choice = work.choose(author)) {
      settle(*problem, std::move(*choice));
      changedInVain_.insert(work.changedInVain().begin(), work.changedInVain().end());
    } else if (auto reason = work.whyAbsent()) {
      absences_.emplace(problem, std::move(*reason));
    }
    used_.insert(work.accountedFor().begin(), work.accountedFor().end());
  }
}

void StudentMatch::questionLeftovers(bool allAreMeant) {
  std::map<const Problem*, ClaimedFiles> labelled;
  auto suspects = answersFoundElsewhere();
  for (const auto& file : files_) {
    if (used_.contains(&file) || file.isProjectFile || (file.isBlank && !allAreMeant)) {
      continue;
    }
    const auto label = labelOf(file, known_.names);
    for (const auto* problem : label.problems) {
      if (!file.suits(*problem) && !claimed_.contains(&file)) {
        labelled[problem].push_back({&file, label.claim});
      }
    }
    for (const auto* problem : possibleProblems(file)) {
      suspects[problem].push_back(&file);
    }
    const bool mayBeTheOnlyAnswer = claimed_.empty() && label.problems.empty() && !file.isSource();
    if (loneProblem() != nullptr && (allAreMeant || mayBeTheOnlyAnswer)) {
      labelled[loneProblem()].push_back({&file, Claim::Unclaimed});
    }
  }
  if (const auto* file = loneNumberedFile()) {
    suspects[loneProblem()] = {file};
  }
  const auto strays = strayWork();
  for (const auto* problem : known_.problems) {
    if (absences_.contains(problem)) {
      const Leftovers beside({}, true);
      std::erase_if(labelled[problem],
                    [&](const ClaimedFile& one) { return !beside.couldBeWork(*one.candidate); });
    }
    if (!entries_.contains(problem)) {
      question(*problem, suspects[problem], labelled[problem], strayWorkFor(*problem, strays));
    }
  }
}

Submission StudentMatch::finish() {
  const auto& student = handIn_.student;
  Submission submission{.id = student.id,
                        .name = student.name,
                        .notes = student.notes,
                        .platformId = student.platformId,
                        .warnings = handIn_.refusals};
  for (const auto& problem : known_.catalog.chosen) {
    if (const auto found = entries_.find(&problem); found != entries_.end()) {
      submission.entries.emplace(problem.id, std::move(found->second));
    } else if (!handIn_.refusals.empty()) {
      submission.entries.emplace(problem.id, handIn_.refusals.front());
    } else if (absences_.contains(&problem)) {
      submission.absences.emplace(problem.id, absences_.at(&problem));
    }
    for (const auto& claimed : claims_[&problem]) {
      submission.lastSave = std::max(submission.lastSave, claimed.candidate->file->savedAt);
    }
  }
  const bool hasSource = std::ranges::any_of(files_, &Candidate::isSource);
  for (const auto& file : files_) {
    if (!used_.contains(&file) && !(hasSource && (file.isProjectFile || file.isCompiled))) {
      submission.unmatched.push_back(file.path());
    } else if (changedInVain_.contains(&file) && std::ranges::count(answers_, &file) == 0) {
      submission.warnings.push_back(replacementNote(file));
    }
  }
  applySubmissionFile(handIn_, known_.problems, known_.names, submission);
  return submission;
}

const Candidate* StudentMatch::loneNumberedFile() const {
  if (loneProblem() == nullptr || claimed_.size() != 1 || absences_.contains(loneProblem())) {
    return nullptr;
  }
  const auto* file = *claimed_.begin();
  const bool mayBeMeant = file->suits(*loneProblem()) && !isContestProgram(file->path()) &&
                          !file->isBlank && known_.names.find(file->stem).byNumber;
  const auto expectsIt = [&](const auto& entry) { return entry.second.expects(*file); };
  return mayBeMeant && std::ranges::none_of(known_.teachers, expectsIt) ? file : nullptr;
}

void StudentMatch::settle(const Problem& problem, Choice choice) {
  auto* solution = std::get_if<Solution>(&choice.entry);
  for (std::size_t i = 0; solution != nullptr && i < solution->files.size(); ++i) {
    answers_.push_back(choice.used[i]);
    if (known_.naming == Naming::AsHandedIn) {
      solution->files[i].name = choice.used[i]->path();
    }
  }
  used_.insert(choice.used.begin(), choice.used.end());
  entries_.emplace(&problem, std::move(choice.entry));
}

void StudentMatch::addClaim(const Problem& problem, ClaimedFile claimed) {
  claimed_.insert(claimed.candidate);
  if (claimed.candidate->isBlank && claimed.candidate->path().ends_with(".t")) {
    used_.insert(claimed.candidate);  // The contest's template, untouched.
  } else {
    claims_[&problem].push_back(claimed);
  }
}

bool StudentMatch::definesOwnFunctionOf(const Problem& problem, const Candidate& file) const {
  if (file.outline.definitions.empty()) {
    return false;
  }
  return std::ranges::any_of(problem.kind->definitions(), [&](const std::string& name) {
    const auto asksForIt = [&](const Problem* one) {
      return std::ranges::count(one->kind->definitions(), name) > 0;
    };
    return file.outline.definitions.contains(name) &&
           std::ranges::count_if(known_.problems, asksForIt) == 1;
  });
}

void StudentMatch::admitUnclaimed(const Problem& problem, ClaimedFiles& rivals) const {
  const auto named = rivals;
  for (const auto& file : files_) {
    if (named.empty() && !claimed_.contains(&file) && definesOwnFunctionOf(problem, file)) {
      rivals.push_back({&file, Claim::Context});
    }
  }
  if (rivals.empty() && &problem == loneProblem()) {
    for (const auto* file : expectedButTaken(problem)) {
      rivals.push_back({file, Claim::Unclaimed});
    }
  }
  for (const auto* file : unclaimed_) {
    const auto isStartedByIt = [&](const ClaimedFile& part) {
      return needs(*file, *part.candidate) && !standsAlone(*part.candidate, problem, all_);
    };
    if (file->suits(problem) &&
        (&problem == loneProblem() ||
         (takesWholePrograms(problem) && std::ranges::any_of(named, isStartedByIt)))) {
      rivals.push_back({file, Claim::Unclaimed});
    }
  }
}

std::set<const Problem*> StudentMatch::possibleProblems(const Candidate& file) const {
  if (!file.isSource() || file.isHeader || claimed_.contains(&file)) {
    return {};
  }
  auto found = claimOf(file, known_).problems;
  if (found.empty()) {
    found = known_.names.resembling(file.stem);
  }
  std::erase_if(found, [&](const Problem* problem) { return !file.suits(*problem); });
  return {found.begin(), found.end()};
}

std::map<const Problem*, Candidates> StudentMatch::answersFoundElsewhere() const {
  std::map<const Problem*, Candidates> found;
  for (const auto* problem : known_.problems) {
    for (const auto& file : files_) {
      if (!entries_.contains(problem) && definesOwnFunctionOf(*problem, file)) {
        found[problem].push_back(&file);
      }
    }
    if (const auto taken = expectedButTaken(*problem); !taken.empty()) {
      found.emplace(problem, taken);
    }
  }
  return found;
}

Candidates StudentMatch::expectedButTaken(const Problem& problem) const {
  const auto& teachers = known_.teachers.at(&problem);
  Candidates found;
  for (const auto* model : absences_.contains(&problem) ? Candidates() : teachers.models()) {
    const auto isLikeIt = [&](const Candidate* file) {
      return claimed_.contains(file) && haveOneName(*file, *model) && teachers.expects(*file) &&
             !liesWithAnother(*file, problem, known_.names);
    };
    if (std::ranges::none_of(all_, isLikeIt)) {
      return {};
    }
    std::ranges::copy_if(all_, std::back_inserter(found), [&](const Candidate* file) {
      return isLikeIt(file) && std::ranges::count(found, file) == 0;
    });
  }
  return found;
}

Candidates StudentMatch::strayWork() const {
  const auto isOpen = [&](const Problem* problem) { return !entries_.contains(problem); };
  Candidates strays;
  if (std::ranges::none_of(known_.problems, isOpen)) {
    return strays;
  }
  const Leftovers leftovers(answers_, !claimed_.empty() || !used_.empty());
  for (const auto& file : files_) {
    if (used_.contains(&file) || isContestProgram(file.path()) ||
        std::ranges::any_of(possibleProblems(file), isOpen)) {
      continue;
    }
    const auto label = labelOf(file, known_.names);
    const bool isAnothers = file.isSource() ? claimed_.contains(&file) : !label.problems.empty();
    // A project that is named after one problem may hold the others too.
    const bool onlyLiesWithAnother = label.claim == Claim::Context && file.language != nullptr;
    if ((!isAnothers || (onlyLiesWithAnother && leftovers.isSeparateProgram(file))) &&
        leftovers.couldBeWork(file)) {
      strays.push_back(&file);
    }
  }
  return strays;
}

Candidates StudentMatch::strayWorkFor(const Problem& problem, const Candidates& strays) const {
  Candidates found;
  std::ranges::copy_if(strays, std::back_inserter(found), [&](const Candidate* file) {
    const auto takesIt = [&](const Problem* one) { return takes(*one, *file); };
    return takesIt(&problem) || std::ranges::none_of(known_.problems, takesIt);
  });
  return found;
}

void StudentMatch::question(const Problem& problem, Candidates suspects,
                            const ClaimedFiles& labelled, const Candidates& strays) {
  const auto suits = [&](const Candidate* file) { return file->suits(problem); };
  if (suspects.empty() && (labelled.empty() || std::ranges::any_of(strays, suits))) {
    // What could not be opened is the likelier place, and `finish` says so.
    const bool isExplained = !handIn_.refusals.empty() && std::ranges::none_of(strays, suits);
    suspects = isExplained ? Candidates() : strays;
  }
  if (!suspects.empty()) {
    entries_.emplace(&problem,
                     Diagnostic{Message("no file is named for it, but the answer may be {}; give "
                                        "a 'file' or a 'score' in adjustments.yaml",
                                        quotedPaths(suspects))});
    return;
  }
  if (labelled.empty()) {
    return;
  }
  // A text with the right name is meant as the solution, however little it looks like one.
  ClaimedFiles texts;
  std::ranges::copy_if(labelled, std::back_inserter(texts), [&](const ClaimedFile& one) {
    return problem.kind->format() != nullptr && one.claim == Claim::Name &&
           one.candidate->isPlainText;
  });
  const auto best = std::ranges::max(labelled, {}, [](const ClaimedFile& one) {
    return std::pair(one.claim, !one.candidate->unusable.empty());
  });
  if (!texts.empty()) {
    settle(problem, chooseSolution(problem, texts, all_));
  } else if (best.claim != Claim::Unclaimed || handIn_.refusals.empty()) {
    settle(problem, unsuitable(problem, *best.candidate));
  }
}

}  // namespace grader
