#include "grader/store/moves.hpp"

#include <map>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

std::string standingOf(const Grade& grade) {
  return grade.score ? fmt::format("{} ({})", *grade.score, nameOf(grade.verdict))
                     : std::string(nameOf(grade.verdict));
}

}  // namespace

std::vector<std::string> movedGrades(const Results& before, const Results& after) {
  std::map<std::string_view, const StudentResult*> earlier;
  for (const auto& student : before.students) {
    earlier[student.id] = &student;
  }
  std::vector<std::string> moves;
  for (const auto& student : after.students) {
    const auto then = earlier.extract(student.id);
    if (then.empty()) {
      moves.push_back(printable(student.id) + ": new");
      continue;
    }
    for (const auto& [id, grade] : student.problems) {
      const auto& grades = then.mapped()->problems;
      if (grades.contains(id) && standingOf(grades.at(id)) != standingOf(grade)) {
        moves.push_back(printable(fmt::format("{}: {} {} → {}", student.id, id,
                                              standingOf(grades.at(id)), standingOf(grade))));
      }
    }
  }
  for (const auto& [id, student] : earlier) {
    moves.push_back(printable(id) + ": gone");
  }
  return moves;
}

}  // namespace grader
