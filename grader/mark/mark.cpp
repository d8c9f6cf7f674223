#include "grader/mark/mark.hpp"

#include <algorithm>
#include <map>
#include <string_view>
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
  const auto all = problem.automaticPoints();
  grade.automaticScore =
      earnedAll ? all : std::min(rounded(earned), std::max(0.0, rounded(all - 0.01)));
}

void chargeForRules(Grade& grade, const ProblemSummary& problem) {
  for (const auto& broken : grade.evidence.brokenRules) {
    grade.automaticScore = std::max(
        0.0, rounded(grade.automaticScore.value_or(0) - broken.costs.value_or(problem.points)));
  }
}

void addAutomaticScore(Grade& grade, const ProblemSummary& problem, Scoring scoring) {
  grade.verdict = verdictOf(grade.evidence);
  if (grade.verdict == Verdict::NotGraded) {
    return;
  }
  grade.automaticScore = 0;
  if (grade.evidence.stage == Stage::Run) {
    addScores(grade, problem, scoring);
    chargeForRules(grade, problem);
  }
}

std::optional<Mark> markAmong(const Marks& marks, const std::string& student,
                              const std::string& problem) {
  const bool isMarked = marks.contains(student) && marks.at(student).contains(problem) &&
                        !marks.at(student).at(problem).empty();
  return isMarked ? std::optional(marks.at(student).at(problem)) : std::nullopt;
}

/// Notes that the grade's mark was made on the work with this digest.
void noteMarkedWork(Grade& grade, const std::string& digest) {
  // Format 1 stored digests at their full length.
  grade.setFor = digest.starts_with(digestOfWork(grade)) ? "" : digest;
}

void replaceMark(Grade& grade, std::optional<Mark> mark) {
  if (mark && !mark->work.empty()) {
    noteMarkedWork(grade, mark->work);
  } else if (mark != grade.mark) {
    grade.setFor.clear();
  }
  grade.mark = std::move(mark);
}

/// None if any problem has no score: a partial total would be taken for the grade.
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

void mark(Results& results, const Marks& marks) {
  for (auto& student : results.students) {
    for (const auto& problem : results.problems) {
      auto& grade = student.problems.at(problem.id);
      if (grade.verdict == Verdict::NotGraded) {
        addAutomaticScore(grade, problem, results.scoring);
      }
      replaceMark(grade, markAmong(marks, student.id, problem.id));
      grade.score = scoreOf(grade, problem);
    }
    student.score = totalScore(student);
  }
  for (auto& problem : results.problems) {
    problem.mistakes = groupMistakes(results.students, problem.id);
  }
}

Grade gradeOf(Evidence evidence, const ProblemSummary& problem, Scoring scoring) {
  Grade grade{.evidence = std::move(evidence)};
  addAutomaticScore(grade, problem, scoring);
  grade.score = scoreOf(grade, problem);
  return grade;
}

std::optional<double> scoreOf(const Grade& grade, const ProblemSummary& problem) {
  if (grade.mark && grade.mark->score) {
    return grade.mark->score;
  }
  const auto earned = earnedScore(grade, problem);
  if (!earned || !grade.mark || !grade.mark->change) {
    return earned;
  }
  return std::min(rounded(std::max(0.0, *earned + *grade.mark->change)), problem.points);
}

std::optional<double> earnedScore(const Grade& grade, const ProblemSummary& problem) {
  if (!grade.automaticScore || problem.rubric.empty()) {
    return grade.automaticScore;
  }
  double earned = *grade.automaticScore;
  for (const auto& item : problem.rubric) {
    const auto given = pointsGiven(grade, item);
    if (!given && grade.verdict != Verdict::Missing) {
      return std::nullopt;
    }
    earned += given.value_or(0);
  }
  return std::min(rounded(earned), problem.points);
}

std::optional<double> pointsGiven(const Grade& grade, const RubricItem& item) {
  return grade.mark && grade.mark->rubric.contains(item.id)
             ? std::optional(grade.mark->rubric.at(item.id))
             : std::nullopt;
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

Marks marksIn(const Results& results) {
  Marks marks;
  for (const auto& student : results.students) {
    for (const auto& [id, grade] : student.problems) {
      if (grade.mark) {
        marks[student.id][id] = *grade.mark;
      }
    }
  }
  return marks;
}

void noteChangedWork(const Results& before, Results& after) {
  std::map<std::string_view, const StudentResult*> earlier;
  for (const auto& student : before.students) {
    earlier[student.id] = &student;
  }
  for (auto& student : after.students) {
    for (auto& [id, now] : student.problems) {
      if (!now.mark || !now.mark->work.empty() || !earlier.contains(student.id)) {
        continue;
      }
      const auto& grades = earlier.at(student.id)->problems;
      if (grades.contains(id) && grades.at(id).mark == now.mark) {
        const auto& then = grades.at(id);
        noteMarkedWork(now, then.isMarkedOnOtherWork() ? then.setFor : digestOfWork(then));
      }
    }
  }
}

}  // namespace grader
