#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/rosters/sheet.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t longestCell = 8000;

std::string idCell(std::string_view id) {
  constexpr std::size_t longestInFormula = 255;
  const auto shielded = id.size() <= longestInFormula ? shieldedId(id) : "";
  return shielded.empty() ? textCell(id) : quotedCell(shielded);
}

std::string scoreCell(std::optional<double> score) {
  return score ? fmt::format("{}", *score) : "";
}

}  // namespace

std::string textCell(std::string_view raw) {
  auto text = printable(excerpt(raw, longestCell));
  if (trimmed(text).find_first_of("=+-@") == 0) {
    text.insert(0, "'");
  }
  return text.find_first_of(",;\"") == std::string::npos ? text : quotedCell(text);
}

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
