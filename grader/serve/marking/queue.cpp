#include "grader/serve/marking/queue.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "grader/mark/mistakes.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t nearMissPercent = 75;

Need needOfRun(const Answer& answer) {
  const auto& grade = answer.grade;
  const auto& evidence = grade.evidence;
  if (grade.verdict == Verdict::NotGraded) {
    return Need::NotGraded;
  }
  if (grade.verdict == Verdict::Missing) {
    // Something was handed in, and counts as nothing.
    return evidence.error ? Need::Zero : Need::None;
  }
  if (grade.verdict == Verdict::Accepted) {
    return Need::None;
  }
  if (grade.automaticScore == 0) {
    return Need::Zero;
  }
  // A compile error that still earns points is a misnamed or missing function.
  const bool isNear = evidence.repair || grade.verdict == Verdict::CompileError ||
                      evidence.passed * 100 >= evidence.total * nearMissPercent;
  return isNear ? Need::NearMiss : Need::None;
}

bool failAlike(const Grade& one, const Grade& other) {
  const auto& ours = one.evidence;
  const auto& theirs = other.evidence;
  const bool haveSameCause =
      ours.suspect && theirs.suspect && ours.suspect->why == theirs.suspect->why;
  if (one.verdict == Verdict::CompileError && other.verdict == Verdict::CompileError) {
    return haveSameCause;
  }
  // Crashing on everything shows nothing of the cause.
  const bool isTelling = ours.passed > 0 || one.verdict == Verdict::WrongAnswer;
  return !ours.fingerprint.empty() && ours.fingerprint == theirs.fingerprint &&
         (isTelling || haveSameCause);
}

}  // namespace

bool isDecided(const Grade& grade, const MarkEntry& entry) {
  return entry.mark.altersScore() || (!entry.leftAsIs.empty() && entry.leftAsIs == runOf(grade));
}

QueuePlace placeOf(const Answer& answer, const MarkEntry& entry) {
  const auto& grade = answer.grade;
  if (grade.isMarkedOnOtherWork()) {
    return {Need::ChangedWork, true};
  }
  if (const auto need = needOfRun(answer); need != Need::None) {
    return {need, !grade.score || !isDecided(grade, entry)};
  }
  const bool hasRubric = !answer.problem.rubric.empty() && grade.verdict != Verdict::Missing;
  return {hasRubric ? Need::Rubric : Need::None, !grade.score};
}

bool failsItsCases(const Grade& grade) {
  return grade.verdict == Verdict::CompileError || !grade.evidence.failures.empty();
}

std::vector<Answer> sameMistake(const Results& results, const Answer& answer,
                                const std::function<KnownRepair(const Answer&)>& repairOf) {
  const auto& problem = answer.problem;
  std::vector<StudentResult> repaired;
  std::set<std::string> searched;
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    auto [isSearched, repair] = repairOf({student, problem, grade});
    if (isSearched) {
      searched.insert(student.id);
    }
    if (repair) {
      auto& evidence =
          repaired.emplace_back(StudentResult{.id = student.id}).problems[problem.id].evidence;
      evidence.repair = std::move(repair);
      evidence.fingerprint = grade.evidence.fingerprint;
      evidence.sources = grade.evidence.sources;
    }
  }
  std::set<std::string> withRepair;
  std::set<std::string> withOurs;
  for (const auto& mistake : groupMistakes(repaired, problem.id)) {
    withRepair.insert(mistake.students.begin(), mistake.students.end());
    if (std::ranges::count(mistake.students, answer.student.id) > 0) {
      withOurs.insert(mistake.students.begin(), mistake.students.end());
    }
  }

  std::vector<Answer> others;
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    const bool isUpToRepairs = searched.contains(answer.student.id) &&
                               searched.contains(student.id) &&
                               (!withOurs.empty() || withRepair.contains(student.id));
    const bool isSame =
        isUpToRepairs ? withOurs.contains(student.id) : failAlike(answer.grade, grade);
    if (isSame && student.id != answer.student.id) {
      others.push_back({student, problem, grade});
    }
  }
  return others;
}

}  // namespace grader::serve::marking
