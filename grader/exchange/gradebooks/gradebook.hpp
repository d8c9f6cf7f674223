#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"
#include "grader/model/result.hpp"

// What filling in one platform's sheet has in common with another's.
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

}  // namespace grader
