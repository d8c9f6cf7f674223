#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"
#include "grader/model/result.hpp"

// Filling in Moodle's and Canvas's sheets with the grades.
namespace grader {

struct GradeRow {
  ListedStudent listed;
  const StudentResult* result;
};

/// The teacher's download, with the grades in it.
struct FilledSheet {
  std::string bytes;
  std::vector<GradeRow> rows;  ///< Those that belong to a student in the results.
  std::vector<Diagnostic> warnings;
};

/// Finds each student's row, and names everyone who is left over on either side or not graded.
/// Throws InputError if the two have nobody in common.
FilledSheet matchRows(const Results& results, const ClassList& sheet);

/// The score out of `maximum`, or as it is without one. Empty if the student is not graded.
std::string gradeText(const Results& results, const StudentResult& student,
                      std::optional<double> maximum);

/// Throws InputError if the cell holds no positive number.
double maximumIn(const ClassList& sheet, const SheetRow& row, std::size_t column);

void setCell(SheetRow& row, std::size_t column, std::string text);

/// Sets the grade and comment cells of an offline grading worksheet. Throws InputError.
FilledSheet fillWorksheet(const Results& results, ClassList worksheet);

/// The zip for "Upload multiple feedback files in a zip".
std::string feedbackZip(const std::vector<GradeRow>& rows,
                        const std::function<std::string(const StudentResult&)>& pageOf);

/// Sets one assignment's column of an exported gradebook. `assignment` is its title, its number or
/// its whole heading, and may be empty if there is only one. Throws InputError.
FilledSheet fillGradebook(const Results& results, ClassList gradebook, std::string_view assignment);

}  // namespace grader
