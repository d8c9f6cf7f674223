#include "grader/exchange/gradebooks/gradebook.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/model/result.hpp"

namespace grader {
namespace {

Message noRowFor(const StudentResult& student) {
  if (student.nameIsTyped) {
    return Message(
        "has no row for {}; the name '{}' is only what the student typed, so rename the "
        "folder or list it in a --roster",
        student.id, student.name);
  }
  return Message("has no row for {}", student.id.starts_with(student.name)
                                          ? student.id
                                          : fmt::format("{} ({})", student.name, student.id));
}

/// A platform gives `7.5` back as `7.50` or `7,50`.
std::string markIn(const std::string& cell) {
  const auto number = parseSheetNumber(cell);
  if (number) {
    return fmt::format("{}", *number);
  }
  return cell == "-" ? "" : cell;
}

}  // namespace

Student identityOf(const StudentResult& student) {
  return {.id = student.id,
          .name = student.nameIsTyped ? student.id : student.name,
          .platformId = student.platformId,
          .receipt = {.email = student.receipt.email}};
}

bool handedInNothing(const StudentResult& student) {
  return student.unmatched.empty() && std::ranges::all_of(student.problems, [](const auto& one) {
           const auto& grade = one.second;
           return grade.verdict == Verdict::Missing && !grade.isAdjusted() && !(grade.score > 0) &&
                  !grade.evidence.error;
         });
}

std::string gradeText(const Results& results, double score, std::optional<double> maximum) {
  const double points = totalPoints(results.problems);
  const double grade = rounded(maximum && points > 0 ? score * *maximum / points : score);
  return fmt::format("{}", std::min(grade, maximum.value_or(grade)));
}

std::string rowName(const ListedStudent& listed) {
  const auto& student = listed.student;
  return student.name + (isBlindName(student.name) ? " " + platformNumber(student.platformId) : "");
}

FilledSheet matchRows(const Results& results, const ClassList& sheet, const FillOptions& options) {
  std::vector<Student> students(results.students.size());
  std::ranges::transform(results.students, students.begin(), identityOf);
  const auto pairs = pairUp(sheet.students, students);

  FilledSheet filled{.exported = options.exported};
  std::vector<bool> hasRow(students.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const auto& listed = sheet.students[i];
    if (const auto pair = pairs[i]) {
      hasRow[*pair] = true;
      filled.rows.push_back({listed, &results.students[*pair]});
    } else {
      filled.warnings.push_back(
          {Message("{} is not in the results; the row is left as it was", rowName(listed)),
           sheet.placeOf(listed)});
    }
  }
  if (filled.rows.empty()) {
    throw InputError(
        Message("lists none of the students in the results; is it for this assignment?"),
        {sheet.fileName});
  }
  const StudentResult* unplaced = nullptr;
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (const auto& student = results.students[i]; !hasRow[i]) {
      filled.warnings.push_back({noRowFor(student), {sheet.fileName}});
      // A platform's number shows that the work is nobody else's.
      unplaced = student.platformId.empty() && !handedInNothing(student) ? &student : unplaced;
    }
  }
  for (auto& row : filled.rows) {
    if (unplaced != nullptr && handedInNothing(*row.result)) {
      row.isHeld = true;
      filled.warnings.push_back({Message("{} gets no zero while work such as '{}' has no row",
                                         rowName(row.listed), unplaced->id),
                                 sheet.placeOf(row.listed)});
    }
  }
  return filled;
}

bool isOursToFill(ExportedCells& exported, const std::string& cell, const std::string& found) {
  if (found.empty()) {
    return true;
  }
  auto& values = exported[cell];
  values.erase(values.begin(), std::ranges::find(values, found));
  return !values.empty();
}

void noteExported(ExportedCells& exported, const std::string& cell, const std::string& value) {
  auto& values = exported[cell];
  if (values.empty() || values.back() != value) {
    values.push_back(value);
  }
}

bool fillGrade(const Results& results, ClassList& sheet, GradeRow& row, const GradeColumn& column,
               bool overwrite, FilledSheet& filled) {
  const auto warn = [&](Message message) {
    filled.warnings.push_back({std::move(message), sheet.placeOf(row.listed)});
  };
  auto& cells = sheet.rows[row.listed.row];
  const auto written = cells.text(column.index);
  const auto found = markIn(written);
  const auto& score = row.result->score;
  if (std::ranges::any_of(std::views::values(row.result->problems), &Grade::awaitsRubric)) {
    warn(Message("{} has a rubric still to mark; the grade is left as it was", row.result->id));
  } else if (!score) {
    warn(found.empty()
             ? Message("{} is not graded; the grade is left blank", row.result->id)
             : Message("{} is not graded; the grade is left at {}", row.result->id, written));
  }
  if (!score || row.isHeld) {
    return false;
  }
  const auto name = rowName(row.listed);
  if (std::ranges::any_of(std::views::values(row.result->problems), &Grade::isMarkedOnOtherWork)) {
    warn(Message("the grade of {} counts a mark that was made on other work", name));
  }
  const auto grade = gradeText(results, *score, column.maximum);
  const auto cell = row.listed.student.platformId + " " + column.name;
  if (!isOursToFill(filled.exported, cell, found)) {
    // A mark that happens to agree with ours is still the teacher's.
    if (found == grade) {
      return false;
    }
    if (!overwrite) {
      row.isHeld = true;
      warn(upperCased(found) == "EX" || upperCased(found) == "EXCUSED"
               ? Message("{} is excused, and stays so; --overwrite would give {}", name, grade)
               : Message("{} already has the grade {}, which is kept; --overwrite would give {}",
                         name, written, grade));
      return false;
    }
    warn(Message("the grade {} of {} is replaced by {}", written, name, grade));
  } else if (!found.empty() && found != grade && found != filled.exported[cell].back()) {
    // Either the last export was not uploaded, or the teacher went back to the one before.
    warn(Message("{} has the grade {} of an export before the last; it becomes {}", name, written,
                 grade));
  }
  noteExported(filled.exported, cell, grade);
  setCell(cells, column.index, grade);
  return found != grade;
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

std::string bytesWithout(std::vector<SheetRow> rows,
                         std::vector<std::optional<std::size_t>> columns) {
  const auto width = rows.front().cells.size();
  std::ranges::sort(columns, std::greater());
  for (auto& row : rows) {
    row.cells.resize(std::max(row.cells.size(), width));
    for (const auto column : columns) {
      if (column) {
        row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(*column));
      }
    }
  }
  return sheetBytes(rows);
}

}  // namespace grader
