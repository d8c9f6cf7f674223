#pragma once

#include <ctime>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"
#include "grader/model/result.hpp"
#include "grader/store/export_record.hpp"

// Filling in Moodle's and Canvas's sheets with the grades.
namespace grader {

struct FillOptions {
  bool overwrite = false;  ///< Replace the teacher's marks and comments, and ignore extensions.
  ExportedCells exported;
  std::time_t downloadedAt = std::time(nullptr);
};

struct GradeRow {
  ListedStudent listed;
  const StudentResult* result;
  bool isHeld = false;  ///< The row does not get our grade, nor the feedback that shows it.
};

/// The teacher's download, with the grades in it.
struct FilledSheet {
  std::string bytes;
  std::string gradesOnly;      ///< Rows whose comments an upload would harm, without that column.
  std::vector<GradeRow> rows;  ///< Those that belong to a student in the results.
  std::vector<Diagnostic> warnings;
  std::vector<Message> advice;  ///< On uploading.
  ExportedCells exported;       ///< With this export.
};

/// Finds each student's row, and names everyone who is left over on either side. Holds the zeros of
/// those who may have handed in work with no row. Throws InputError if nobody has a row.
FilledSheet matchRows(const Results& results, const ClassList& sheet, const FillOptions& options);

/// The student as the download and the roster know them.
Student identityOf(const StudentResult& student);

/// With no work, and no score from the teacher.
bool handedInNothing(const StudentResult& student);

/// The score out of the platform's maximum, to two decimals.
std::string gradeText(const Results& results, double score, std::optional<double> maximum);

/// HTML: each problem's score and, if it failed, the sentence that its page leads with.
std::string moodleComment(const Results& results, const StudentResult& student);

/// The name, with the number if marking is blind.
std::string rowName(const ListedStudent& listed);

/// Whether `found` is nothing, or what an export put in `cell`. It forgets what that replaced.
bool isOursToFill(ExportedCells& exported, const std::string& cell, const std::string& found);

void noteExported(ExportedCells& exported, const std::string& cell, const std::string& value);

struct GradeColumn {
  std::size_t index = 0;
  std::string name;  ///< The same in each download for this assignment.
  std::optional<double> maximum;
};

/// Writes the scaled score, or holds the row if it has the teacher's own mark. Returns whether the
/// cell has changed.
bool fillGrade(const Results& results, ClassList& sheet, GradeRow& row, const GradeColumn& column,
               bool overwrite, FilledSheet& filled);

/// Throws InputError if the cell holds no positive number.
double maximumIn(const ClassList& sheet, const SheetRow& row, std::size_t column);

void setCell(SheetRow& row, std::size_t column, std::string text);

/// The rows, all as wide as the first, without these columns.
std::string bytesWithout(std::vector<SheetRow> rows,
                         std::vector<std::optional<std::size_t>> columns);

/// Sets the grade and comment cells of an offline grading worksheet. Throws InputError.
FilledSheet fillWorksheet(const Results& results, ClassList worksheet,
                          const FillOptions& options = {});

/// The zip for "Upload multiple feedback files in a zip"; empty if nobody gets a page. It warns of
/// groups that it cannot reach.
std::string feedbackZip(FilledSheet& filled,
                        const std::function<std::string(const StudentResult&)>& pageOf);

/// Sets one assignment's column of an exported gradebook. `assignment` is its title, its number or
/// its whole heading, and may be empty if there is only one. Throws InputError.
FilledSheet fillGradebook(const Results& results, ClassList gradebook, std::string_view assignment,
                          const FillOptions& options = {});

}  // namespace grader
