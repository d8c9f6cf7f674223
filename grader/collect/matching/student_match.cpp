#include "grader/collect/matching/student_match.hpp"

#include <algorithm>

#include "grader/base/text/spelling.hpp"
#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/matching/claims.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/own_work.hpp"
#include "grader/collect/matching/submission_file.hpp"

namespace grader {
namespace {

bool takesWholePrograms(const Problem& problem) {
  return problem.kind->format() == nullptr && problem.kind->definitions().empty();
}

/// By its path, or by the end of its path if that is enough.
const Contender& findNamed(const Decision::File& wanted, std::span<const Contender> files) {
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

/// The contest server keeps one save of each problem.
void noteSave(std::optional<std::int64_t> savedAt, const Problem& problem, Submission& submission) {
  if (!savedAt) {
    return;
  }
  const bool isLatest = savedAt > submission.lastSave;
  submission.lastSave = std::max(submission.lastSave, savedAt);
  constexpr std::int64_t year2100 = 4'102'444'800'000;
  if (*savedAt > 0 && *savedAt < year2100) {
    const auto time = inUtc(Instant(std::chrono::seconds(*savedAt / 1000)));
    submission.receipt.problemTimes[problem.id] = time;
    submission.receipt.time = isLatest ? time : submission.receipt.time;
  }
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

Submission StudentMatch::finish() {
  const auto& student = handIn_.student;
  Submission submission{.id = student.id,
                        .name = student.name,
                        .notes = student.notes,
                        .platformId = student.platformId,
                        .warnings = handIn_.refusals,
                        .nameIsTyped = student.nameIsTyped,
                        .receipt = student.receipt};
  std::ranges::copy(handIn_.warnings, std::back_inserter(submission.warnings));
  for (const auto& problem : known_.catalog.chosen) {
    if (const auto found = entries_.find(&problem); found != entries_.end()) {
      submission.entries.emplace(problem.id, std::move(found->second));
    } else if (!handIn_.refusals.empty()) {
      submission.entries.emplace(problem.id, handIn_.refusals.front());
    } else if (absences_.contains(&problem)) {
      submission.absences.emplace(problem.id, absences_.at(&problem));
    }
    for (const auto& claimed : claims_[&problem]) {
      noteSave(claimed.candidate->file->savedAt, problem, submission);
    }
  }
  if (const auto& time = student.receipt.time; time && time->offset) {
    submission.lastSave = (time->shown.time_since_epoch() - *time->offset).count() * 1000;
  }
  const bool hasSource = std::ranges::any_of(files_, &Contender::isSource);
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

bool StudentMatch::definesOwnFunctionOf(const Problem& problem, const Contender& file) const {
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

Candidates StudentMatch::expectedButTaken(const Problem& problem) const {
  const auto& teachers = known_.teachers.at(&problem);
  Candidates found;
  for (const auto* model : absences_.contains(&problem) ? Candidates() : teachers.models()) {
    const auto isLikeIt = [&](const Contender* file) {
      return claimed_.contains(file) && haveOneName(*file, *model) && teachers.expects(*file) &&
             !liesWithAnother(*file, problem, known_.names);
    };
    if (std::ranges::none_of(all_, isLikeIt)) {
      return {};
    }
    std::ranges::copy_if(all_, std::back_inserter(found), [&](const Contender* file) {
      return isLikeIt(file) && std::ranges::count(found, file) == 0;
    });
  }
  return found;
}

}  // namespace grader
