#include "grader/mark/mark.hpp"

#include <algorithm>
#include <utility>

#include "grader/mark/mistakes.hpp"
#include "grader/model/result.hpp"

namespace grader {
namespace {

void addScores(Grade& grade, const ProblemSummary& problem, Scoring scoring) {
  const auto& evidence = grade.evidence;
  double earned = 0;
  bool earnedAll = true;
  const auto award = [&](double points, std::size_t part, std::size_t whole, bool inProportion) {
    const bool counts = scoring == Scoring::Contest ? evidence.passed == evidence.total
                                                    : inProportion || part == whole;
    const auto share =
        counts && whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    earned += points * share;
    earnedAll = earnedAll && (share == 1 || points == 0);
    return rounded(points * share);
  };
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const auto& group = problem.groups[i];
    grade.groupScores.push_back(award(group.exactPoints, evidence.groups.at(i).passed, group.cases,
                                      scoring == Scoring::Cases));
  }
  const auto tests = evidence.ownTests.value_or(OwnTests());
  grade.ownTestsScore = award(problem.ownTestsPoints, tests.noticed, tests.versions, true);
  grade.score = earnedAll
                    ? problem.points
                    : std::min(rounded(earned), std::max(0.0, rounded(problem.points - 0.01)));
}

void chargeForRules(Grade& grade, const ProblemSummary& problem) {
  for (const auto& broken : grade.evidence.brokenRules) {
    grade.score =
        std::max(0.0, rounded(grade.score.value_or(0) - broken.costs.value_or(problem.points)));
  }
}

void adjust(Grade& grade, const ManualScores& manual, const std::string& student,
            const std::string& problem) {
  const auto earlier = std::exchange(grade.adjustment, std::nullopt);
  const auto earlierScore = grade.score;
  grade.score = earlier ? earlier->automaticScore : grade.score;
  if (manual.contains(student) && manual.at(student).contains(problem)) {
    const auto& [score, reason] = manual.at(student).at(problem);
    const bool isAsBefore = earlier && earlierScore == score && earlier->reason == reason;
    grade.adjustment = {reason, std::exchange(grade.score, score),
                        isAsBefore ? earlier->setFor : ""};
  }
}

/// None if any problem is not graded: a partial total would be taken for the grade.
std::optional<double> totalScore(const StudentResult& student) {
  double total = 0;
  for (const auto& [id, grade] : student.problems) {
    if (!grade.score) {
      return std::nullopt;
    }
    total += *grade.score;
  }
  return rounded(total);
}

}  // namespace

void mark(Results& results, const ManualScores& manual) {
  for (auto& student : results.students) {
    for (const auto& problem : results.problems) {
      auto& grade = student.problems.at(problem.id);
      if (grade.verdict == Verdict::NotGraded && !grade.adjustment) {
        grade = gradeOf(std::move(grade.evidence), problem, results.scoring);
      }
      adjust(grade, manual, student.id, problem.id);
    }
    student.score = totalScore(student);
  }
  for (auto& problem : results.problems) {
    problem.mistakes = groupMistakes(results.students, problem.id);
  }
}

Grade gradeOf(Evidence evidence, const ProblemSummary& problem, Scoring scoring) {
  Grade grade{.verdict = verdictOf(evidence), .evidence = std::move(evidence)};
  if (grade.verdict == Verdict::NotGraded) {
    return grade;
  }
  grade.score = 0;
  if (grade.evidence.stage == Stage::Run) {
    addScores(grade, problem, scoring);
    chargeForRules(grade, problem);
  }
  return grade;
}

Verdict verdictOf(const Evidence& evidence) {
  switch (evidence.stage) {
    case Stage::NotHandedIn:
      return Verdict::Missing;
    case Stage::NotCompiled:
      return Verdict::CompileError;
    case Stage::Run:
      if (!evidence.failures.empty()) {
        return evidence.failures.front().verdict;
      }
      if (evidence.passed == 0 || evidence.passed != evidence.total) {
        return Verdict::NotGraded;
      }
      return evidence.brokenRules.empty() ? Verdict::Accepted : Verdict::BrokenRule;
    case Stage::Unsettled:
      break;
  }
  return Verdict::NotGraded;
}

ManualScores manualScoresIn(const Results& results) {
  ManualScores manual;
  for (const auto& student : results.students) {
    for (const auto& [id, grade] : student.problems) {
      if (grade.adjustment && grade.score) {
        manual[student.id][id] = {*grade.score, grade.adjustment->reason};
      }
    }
  }
  return manual;
}

}  // namespace grader
