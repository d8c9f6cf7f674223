#include "grader/exchange/gradebooks/gradebook.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/collect/rosters/pairing.hpp"
#include "grader/model/result.hpp"

namespace grader {

FilledSheet matchRows(const Results& results, const ClassList& sheet) {
  std::vector<Student> students;
  students.reserve(results.students.size());
  for (const auto& student : results.students) {
    students.push_back({student.id, student.name, student.platformId});
  }
  const auto pairs = pairUp(sheet.students, students);

  FilledSheet filled;
  std::vector<bool> hasRow(students.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const auto& listed = sheet.students[i];
    if (const auto pair = pairs[i]) {
      hasRow[*pair] = true;
      filled.rows.push_back({listed, &results.students[*pair]});
    } else {
      filled.warnings.push_back(
          {Message("{} is not in the results; the row is left as it was", listed.student.name),
           sheet.placeOf(listed)});
    }
  }
  if (filled.rows.empty()) {
    throw InputError(
        Message("lists none of the students in the results; is it for this assignment?"),
        {sheet.fileName});
  }
  for (std::size_t i = 0; i < students.size(); ++i) {
    const auto& [id, name, platformId, notes] = students[i];
    const auto who = id.starts_with(name) ? id : fmt::format("{} ({})", name, id);
    if (!hasRow[i]) {
      filled.warnings.push_back({Message("has no row for {}", who), {sheet.fileName}});
    } else if (!results.students[i].score) {
      filled.warnings.push_back({Message("{} is not graded; the grade is left blank", who)});
    }
  }
  return filled;
}

std::string gradeText(const Results& results, const StudentResult& student,
                      std::optional<double> maximum) {
  if (!student.score) {
    return "";
  }
  const double points = totalPoints(results.problems);
  const double scaled = maximum && points > 0 ? *student.score * *maximum / points : *student.score;
  const double grade = rounded(scaled);
  return fmt::format("{}", std::min(grade, maximum.value_or(grade)));
}

double maximumIn(const ClassList& sheet, const SheetRow& row, std::size_t column) {
  const auto maximum = parseSheetNumber(row.text(column));
  if (!maximum || *maximum <= 0) {
    throw InputError(Message("expected a maximum grade such as 30, found '{}'", row.text(column)),
                     {sheet.fileName, row.line});
  }
  return *maximum;
}

void setCell(SheetRow& row, std::size_t column, std::string text) {
  row.cells.resize(std::max(row.cells.size(), column + 1));
  row.cells[column] = std::move(text);
}

}  // namespace grader
