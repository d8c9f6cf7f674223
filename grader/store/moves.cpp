#include "grader/store/moves.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

std::string standingOf(const Grade& grade, const Translator& translate) {
  auto verdict = translate(Message(nameOf(grade.verdict)));
  if (grade.automaticScore && grade.awaitsRubric()) {
    return fmt::format("{}+? ({})", *grade.automaticScore, verdict);
  }
  return grade.score ? fmt::format("{} ({})", *grade.score, verdict) : verdict;
}

}  // namespace

std::vector<std::string> movedGrades(const Results& before, const Results& after,
                                     const Translator& translate) {
  std::map<std::string_view, const StudentResult*> earlier;
  for (const auto& student : before.students) {
    earlier[student.id] = &student;
  }
  std::vector<std::string> moves;
  for (const auto& problem : before.problems) {
    if (std::ranges::count(after.problems, problem.id, &ProblemSummary::id) == 0) {
      moves.push_back(
          translate(Message("{}: dropped from the results and the totals", printable(problem.id))));
    }
  }
  for (const auto& student : after.students) {
    const auto then = earlier.extract(student.id);
    if (then.empty()) {
      moves.push_back(translate(Message("{}: new", printable(student.id))));
      continue;
    }
    for (const auto& [id, grade] : student.problems) {
      const auto& grades = then.mapped()->problems;
      const auto now = standingOf(grade, translate);
      const auto was = grades.contains(id) ? standingOf(grades.at(id), translate) : now;
      if (was != now) {
        moves.push_back(printable(fmt::format("{}: {} {} → {}", student.id, id, was, now)));
      }
    }
  }
  for (const auto& [id, student] : earlier) {
    moves.push_back(translate(Message("{}: gone", printable(id))));
  }
  return moves;
}

}  // namespace grader
