#include <algorithm>

#include <fmt/core.h>

#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {
namespace {

std::string commentText(std::string_view text) {
  return replaced(replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "\n",
                  "<br>");
}

/// Only titles, numbers and the teacher's own words, so it suits any language.
std::string commentOn(const Results& results, const StudentResult& student) {
  std::vector<std::string> lines;
  for (const auto& problem : results.problems) {
    const auto& grade = student.problems.at(problem.id);
    auto line = fmt::format("{}: {}/{}", problem.title, grade.score.value_or(0), problem.points);
    if (grade.adjustment) {
      line += " (" + grade.adjustment->reason + ")";
    }
    lines.push_back(commentText(line));
  }
  return "<p>" + joined(lines, "<br>") + "</p>";
}

std::size_t worksheetColumn(const ClassList& worksheet, std::string_view english,
                            std::string_view italian) {
  const auto column = worksheet.column({english, italian});
  if (!column) {
    throw InputError(Message("has no '{}' or '{}' column: expected the grading worksheet of a "
                             "Moodle assignment that is graded in points",
                             english, italian),
                     {worksheet.fileName, worksheet.rows.front().line});
  }
  return *column;
}

}  // namespace

FilledSheet fillWorksheet(const Results& results, ClassList worksheet) {
  worksheetColumn(worksheet, "Identifier", "Identificativo");
  const auto grade = worksheetColumn(worksheet, "Grade", "Valutazione");
  const auto maximum = worksheetColumn(worksheet, "Maximum grade", "Valutazione massima");
  const auto comment = worksheet.column({"Feedback comments", "Commenti", "Commenti di feedback"});
  const auto changeable =
      worksheet.column({"Grade can be changed", "La valutazione può essere cambiata"});

  auto filled = matchRows(results, worksheet);
  for (const auto& [listed, result] : filled.rows) {
    auto& row = worksheet.rows[listed.row];
    setCell(row, grade, gradeText(results, *result, maximumIn(worksheet, row, maximum)));
    if (comment && result->score) {
      setCell(row, *comment, commentOn(results, *result));
    }
    if (row.text(changeable) == "No") {
      filled.warnings.push_back(
          {Message("Moodle has locked the grade of {}, and will skip it", listed.student.name),
           worksheet.placeOf(listed)});
    }
  }
  filled.bytes = sheetBytes(worksheet.rows);
  return filled;
}

std::string feedbackZip(const std::vector<GradeRow>& rows,
                        const std::function<std::string(const StudentResult&)>& pageOf) {
  FileTree pages;
  for (const auto& [listed, result] : rows) {
    if (listed.student.platformId.starts_with("moodle:")) {
      auto folder = listed.student.id;
      std::ranges::replace_if(
          folder, [](unsigned char c) { return c < ' ' || c == '/' || c == '\\' || c == ':'; },
          ' ');
      pages[folder + "_assignsubmission_file_/feedback.html"] = pageOf(*result);
    }
  }
  return zipOf(pages);
}

}  // namespace grader
