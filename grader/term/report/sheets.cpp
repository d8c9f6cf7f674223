#include "grader/report/exports/csv_cells.hpp"
#include "grader/report/exports/workbook.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

void writeMark(WorkbookSheet& sheet, const Entry& entry) {
  if (entry.state == Entry::State::Excused) {
    sheet.text("EX");
  } else {
    sheet.number(entry.mark);
  }
}

void fillMarks(WorkbookSheet sheet, const Gradebook& book, const Wording& say) {
  const bool isUnderWay = book.isUnderWay();
  for (const auto& assignment : book.course.assignments) {
    sheet.heading(assignment.id);
  }
  sheet.heading(say("Total"));
  if (isUnderWay) {
    sheet.heading(say("So far"));
  }
  sheet.heading(say("Arithmetic"), 60);
  for (const auto& row : book.rows) {
    sheet.startRow();
    sheet.text(row.id);
    sheet.text(row.name);
    for (const auto& entry : row.entries) {
      writeMark(sheet, entry);
    }
    sheet.number(row.total());
    if (isUnderWay) {
      sheet.number(row.soFar);
    }
    sheet.text(meanArithmetic(book, row, say));
  }
  sheet.finishTable();
}

void fillDetails(WorkbookSheet sheet, const Gradebook& book, const Wording& say) {
  const auto& course = book.course;
  sheet.heading(say("Assignment"));
  sheet.heading(say("Weight"));
  sheet.heading(say("Due"), 24);
  sheet.heading(say("Handed in"), 24);
  sheet.heading(say("Days late"));
  sheet.heading(say("Mark"));
  sheet.heading(say("Arithmetic"), 40);
  sheet.heading(say("Remarks"), 60);
  for (const auto& row : book.rows) {
    for (std::size_t i = 0; i < row.entries.size(); ++i) {
      const auto& entry = row.entries[i];
      sheet.startRow();
      sheet.text(row.id);
      sheet.text(row.name);
      sheet.text(course.assignments[i].id);
      sheet.number(course.assignments[i].weight);
      sheet.text(timeText(course, entry.due));
      sheet.text(timeText(course, entry.handedIn));
      sheet.number(entry.handedIn && entry.due ? std::optional(static_cast<double>(entry.daysLate))
                                               : std::nullopt);
      writeMark(sheet, entry);
      sheet.text(markArithmetic(book, i, entry, say));
      sheet.text(entryRemarks(course.assignments[i], entry, say));
    }
  }
  sheet.finishTable();
}

}  // namespace

std::string gradebookCsv(const Gradebook& book) {
  std::string csv = "id,name";
  for (const auto& assignment : book.course.assignments) {
    csv += "," + textCell(assignment.id);
  }
  csv += ",total\n";
  for (const auto& row : book.rows) {
    csv += idCell(row.id) + "," + idCell(row.name);
    for (const auto& entry : row.entries) {
      csv += "," + (entry.state == Entry::State::Excused ? "EX" : scoreCell(entry.mark));
    }
    csv += "," + scoreCell(row.total()) + "\n";
  }
  return csv;
}

std::string gradebookXlsx(const Gradebook& book, const std::filesystem::path& workFolder,
                          const Wording& say) {
  Workbook workbook(workFolder);
  fillMarks(workbook.addSheet(say("Gradebook"), say), book, say);
  fillDetails(workbook.addSheet(say("Details"), say), book, say);
  return workbook.close();
}

}  // namespace grader::term
