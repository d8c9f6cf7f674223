#include "grader/mark/mark.hpp"

#include <algorithm>

#include "grader/model/points.hpp"

namespace grader {

void addScores(Grade& grade, const CheckedSuite& suite, Scoring scoring) {
  double earned = 0;
  bool lostPoints = false;
  const auto award = [&](double points, std::size_t part, std::size_t whole, bool inProportion) {
    const bool counts =
        scoring == Scoring::Contest ? grade.passed == grade.total : inProportion || part == whole;
    const auto share = counts ? static_cast<double>(part) / static_cast<double>(whole) : 0;
    earned += points * share;
    lostPoints = lostPoints || (share < 1 && points > 0);
    return rounded(points * share);
  };
  for (std::size_t i = 0; i < grade.groups.size(); ++i) {
    auto& group = grade.groups[i];
    group.score = award(suite.pointsOf(suite.groups()[i]), group.passed, group.total,
                        scoring == Scoring::Cases);
  }
  const auto& problem = suite.problem();
  if (auto& tests = grade.ownTests) {
    tests->score = award(problem.ownTestsPoints.value_or(0), tests->noticed, tests->versions, true);
  }
  grade.score = lostPoints
                    ? std::min(rounded(earned), std::max(0.0, rounded(problem.points - 0.01)))
                    : problem.points;
}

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

}  // namespace grader
