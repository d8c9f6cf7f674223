#include "grader/store/moves.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

/// Of its text alone, since a file may be renamed or saved in another way.
std::string digestOfWork(const Grade& grade) {
  Digest digest;
  for (const auto& source : grade.evidence.sources) {
    digest.add(source.text);
  }
  return digest.hex();
}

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
  for (const auto& problem : before.problems) {
    if (std::ranges::count(after.problems, problem.id, &ProblemSummary::id) == 0) {
      moves.push_back(printable(problem.id) + ": dropped from the results and the totals");
    }
  }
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

void noteChangedWork(const Results& before, Results& after) {
  for (const auto& earlier : before.students) {
    for (const auto& [id, then] : earlier.problems) {
      const auto student = then.adjustment
                               ? std::ranges::find(after.students, earlier.id, &StudentResult::id)
                               : after.students.end();
      if (!then.adjustment || student == after.students.end() || !student->problems.contains(id)) {
        continue;
      }
      auto& now = student->problems.at(id);
      const auto setFor =
          then.adjustment->setFor.empty() ? digestOfWork(then) : then.adjustment->setFor;
      if (now.adjustment && now.score == then.score &&
          now.adjustment->reason == then.adjustment->reason) {
        now.adjustment->setFor = setFor != digestOfWork(now) ? setFor : "";
      }
    }
  }
}

}  // namespace grader
