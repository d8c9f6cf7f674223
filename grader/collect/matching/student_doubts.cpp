// The step of StudentMatch that asks the teacher about problems with no answer.

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/matching/bystanders.hpp"
#include "grader/collect/matching/claims.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/leftovers.hpp"
#include "grader/collect/matching/parts.hpp"
#include "grader/collect/matching/student_match.hpp"

namespace grader {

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

const Contender* StudentMatch::loneNumberedFile() const {
  if (loneProblem() == nullptr || claimed_.size() != 1 || absences_.contains(loneProblem())) {
    return nullptr;
  }
  const auto* file = *claimed_.begin();
  const bool mayBeMeant = file->suits(*loneProblem()) && !isContestProgram(file->path()) &&
                          !file->isBlank && known_.names.find(file->stem).byNumber;
  const auto expectsIt = [&](const auto& entry) { return entry.second.expects(*file); };
  return mayBeMeant && std::ranges::none_of(known_.teachers, expectsIt) ? file : nullptr;
}

std::set<const Problem*> StudentMatch::possibleProblems(const Contender& file) const {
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

bool StudentMatch::onlyTriesAnAnswer(const Contender& file, const Problem& problem) const {
  const auto isTried = [&](const Contender* answer) {
    return needs(file, *answer) && std::ranges::any_of(known_.teachers, [&](const auto& entry) {
             return entries_.contains(entry.first) && !entry.second.wantedOf(*answer).empty();
           });
  };
  return std::ranges::any_of(answers_, isTried) && isDemonstration(file, problem, all_) &&
         (problem.kind->callsIntoSolution() || !problem.kind->definitions().empty() ||
          isStartedByTeacher(known_.teachers.at(&problem), known_.teachers.at(&problem).models()) ||
          hasVariedCases(problem));
}

Candidates StudentMatch::strayWorkFor(const Problem& problem, const Candidates& strays) const {
  Candidates found;
  std::ranges::copy_if(strays, std::back_inserter(found), [&](const Contender* file) {
    const auto takesIt = [&](const Problem* one) { return takes(*one, *file); };
    return (takesIt(&problem) || std::ranges::none_of(known_.problems, takesIt)) &&
           !onlyTriesAnAnswer(*file, problem);
  });
  return found;
}

void StudentMatch::question(const Problem& problem, Candidates suspects,
                            const ClaimedFiles& labelled, const Candidates& strays) {
  const auto suits = [&](const Contender* file) { return file->suits(problem); };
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
