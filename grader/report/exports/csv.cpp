#include <fmt/core.h>

#include "grader/report/exports/csv_cells.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"

namespace grader {

std::string gradesCsv(const Results& results) {
  const Wording say(results.presentation.language);
  const bool rescaled = results.presentation.scale.has_value();
  const bool adjusted = std::ranges::any_of(results.students, [&](const StudentResult& student) {
    return !marksRemark(results, student, say).empty();
  });
  std::string csv = "id,name";
  for (const auto& problem : results.problems) {
    csv += "," + textCell(problem.id);
  }
  csv += fmt::format("{},total{}\n", rescaled ? ",points" : "", adjusted ? ",adjustments" : "");
  for (const auto& student : results.students) {
    csv += idCell(student.id) + "," + idCell(student.name);
    for (const auto& problem : results.problems) {
      csv += "," + scoreCell(student.problems.at(problem.id).score);
    }
    csv += rescaled ? "," + scoreCell(student.score) : "";
    csv += "," + scoreCell(shownTotal(results, student));
    csv += adjusted ? "," + textCell(marksRemark(results, student, say)) + "\n" : "\n";
  }
  return csv;
}

}  // namespace grader
