
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/kinds/table.hpp"
#include "grader/mark/mark.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

class Audit {
 public:
  Audit(const Results& results, std::string file) : results_(results), file_(std::move(file)) {}

  void run() const {
    const auto& scale = results_.presentation.scale;
    expect(!scale || (*scale > 0 && isAmount(*scale)), "the scale is out of range");
    std::set<std::string_view> students;
    for (const auto& student : results_.students) {
      expect(students.insert(student.id).second, "there are two students '{}'", student.id);
      checkStudent(student);
    }
    std::set<std::string_view> problems;
    for (const auto& problem : results_.problems) {
      expect(problems.insert(problem.id).second, "there are two problems '{}'", problem.id);
      expect(std::ranges::count(kindNames(), problem.kind) > 0,
             "the kind of '{}' is from a newer grader", problem.id);
      expect(isAmount(problem.points), "the points of '{}' are out of range", problem.id);
      for (const auto& mistake : problem.mistakes) {
        for (const auto& id : mistake.students) {
          expect(students.contains(id), "a mistake in '{}' names '{}', who is not a student",
                 problem.id, id);
        }
      }
    }
  }

 private:
  static bool isAmount(double points) { return points >= 0 && points <= 1e12; }

  void expect(bool holds, std::string_view otherwise, const auto&... values) const {
    if (!holds) {
      throw InputError(Message(otherwise, excerpt(values, 100)...), {file_});
    }
  }

  void checkStudent(const StudentResult& student) const {
    double sum = 0;
    bool complete = true;
    for (const auto& problem : results_.problems) {
      const auto found = student.problems.find(problem.id);
      expect(found != student.problems.end(), "'{}' has no result for '{}'", student.id,
             problem.id);
      checkGrade(found->second, problem, student.id);
      sum += found->second.score.value_or(0);
      complete = complete && found->second.score;
    }
    expect(student.problems.size() <= results_.problems.size(),
           "'{}' has a result for a problem that is not listed", student.id);
    expect(complete || !student.score, "'{}' has a total, though a problem is not graded",
           student.id);
    expect(!complete || (student.score && std::abs(*student.score - sum) < 0.011),
           "the total of '{}' is not the sum of the scores, {}", student.id,
           fmt::format("{:g}", sum));
  }

  void checkGrade(const Grade& grade, const ProblemSummary& problem, const std::string& id) const {
    expect(grade.automaticScore.has_value() == (grade.verdict != Verdict::NotGraded) &&
               grade.score.has_value() == scoreOf(grade, problem).has_value(),
           "the score of '{}' for '{}' does not fit the verdict {}", id, problem.id,
           nameOf(grade.verdict));
    expect(isAmount(grade.score.value_or(0)) && isAmount(grade.automaticScore.value_or(0)),
           "the score of '{}' for '{}' is out of range", id, problem.id);
    expect(grade.evidence.passed <= grade.evidence.total,
           "'{}' passes more cases of '{}' than there are", id, problem.id);
    expect(grade.evidence.groups.empty() ||
               std::ranges::equal(grade.evidence.groups, problem.groups, {}, &GroupCount::name,
                                  &GroupSummary::name),
           "the groups of '{}' for '{}' are not the problem's", id, problem.id);
  }

  const Results& results_;
  std::string file_;
};

}  // namespace

void requireResultsIn(const std::filesystem::path& folder) {
  if (!exists(folder / "results.json")) {
    throw InputError(Message("holds no results.json: expected a folder that `grader grade` wrote"),
                     {folder});
  }
}

Results loadStoredResults(const std::filesystem::path& folder) {
  const auto file = folder / "results.json";
  auto results = loadResults(file);
  Audit(results, file).run();
  return results;
}

}  // namespace grader
