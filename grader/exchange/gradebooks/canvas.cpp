#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {
namespace {

/// The headings of assignments are `Title (123)`; those of totals have no number.
std::size_t assignmentColumn(const ClassList& gradebook, std::string_view assignment) {
  const auto& header = gradebook.rows.front();
  const auto wanted = upperCased(trimmed(assignment));
  std::vector<std::string> headings;
  std::vector<std::size_t> fitting;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    const auto heading = upperCased(header.text(column));
    const auto open = heading.rfind('(');
    const auto number = heading.substr(open + 1, heading.size() - open - 2);
    if (open == std::string::npos || !heading.ends_with(')') ||
        !parseNumber<std::uint64_t>(number)) {
      continue;
    }
    headings.push_back("'" + header.text(column) + "'");
    if (wanted.empty() || wanted == heading || wanted == number ||
        wanted == trimmed(heading.substr(0, open))) {
      fitting.push_back(column);
    }
  }
  if (fitting.size() != 1) {
    throw InputError(headings.empty()
                         ? Message("has no column for an assignment, such as 'Homework (123)'")
                         : Message("choose one assignment with --assignment: {}", joined(headings)),
                     {gradebook.fileName, header.line});
  }
  return fitting.front();
}

/// A zero for a member whose name is not on the group's work would become the whole group's.
void holdTeammates(const ClassList& gradebook, FilledSheet& filled) {
  const auto group = std::ranges::find_if(filled.rows, [](const GradeRow& row) {
    return isCanvasGroupsWork(row.listed, identityOf(*row.result));
  });
  if (group == filled.rows.end()) {
    return;
  }
  filled.advice.emplace_back(
      "'{}' looks like a group's work. Canvas gives one member's grade to the whole group.",
      group->result->id);
  for (auto& row : filled.rows) {
    if (!row.isHeld && row.listed.group.empty() && handedInNothing(*row.result)) {
      row.isHeld = true;
      filled.warnings.push_back(
          {Message("{} gets no zero, since a teammate may have handed in the work",
                   rowName(row.listed)),
           gradebook.placeOf(row.listed)});
    }
  }
}

}  // namespace

FilledSheet fillGradebook(const Results& results, ClassList gradebook, std::string_view assignment,
                          const FillOptions& options) {
  if (!gradebook.students.front().student.platformId.starts_with("canvas:")) {
    throw InputError(
        Message("expected a Canvas gradebook, with the columns Student, ID and Section"),
        {gradebook.fileName, gradebook.rows.front().line});
  }
  const auto column = assignmentColumn(gradebook, assignment);
  auto filled = matchRows(results, gradebook, options);
  holdTeammates(gradebook, filled);

  const auto points = std::ranges::find(gradebook.rows, "Points Possible",
                                        [](const SheetRow& row) { return row.text(0); });
  std::optional<double> maximum;
  if (points != gradebook.rows.end() && !points->text(column).empty()) {
    maximum = maximumIn(gradebook, *points, column);
  } else {
    filled.warnings.push_back({Message("gives no 'Points Possible', so the scores are not scaled"),
                               {gradebook.fileName}});
  }
  // The number outlasts a change of title.
  const auto heading = gradebook.rows.front().text(column);
  const GradeColumn grades{column, heading.substr(heading.rfind('(')), maximum};
  for (auto& row : filled.rows) {
    fillGrade(results, gradebook, row, grades, options.overwrite, filled);
  }
  // Canvas would take a column of groups for a new assignment.
  filled.bytes = bytesWithout(gradebook.rows, {gradebook.column({"Group", "Gruppo"})});
  return filled;
}

}  // namespace grader
