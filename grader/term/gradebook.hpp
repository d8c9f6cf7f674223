#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/term/entry.hpp"

namespace grader::term {

struct GradebookRow {
  std::string id;
  std::string name;
  bool hasNamesake = false;
  bool isOnRoster = false;
  std::vector<Entry> entries;   ///< Beside the assignments.
  std::optional<double> soFar;  ///< Of the assignments that are over; none while one is waiting.
  bool isComplete = false;      ///< Nothing is waiting or still to come.

  /// A partial mean would be taken for the grade.
  std::optional<double> total() const { return isComplete ? soFar : std::nullopt; }
};

/// A hand-in that is not surely anyone's.
struct Question {
  std::size_t assignment = 0;
  std::string work;                     ///< Its id in that assignment.
  std::vector<std::string> candidates;  ///< Students' ids.
};

struct Gradebook {
  CourseFile course;
  TermResults results;
  Instant now;
  std::vector<GradebookRow> rows;   ///< By id.
  std::vector<Question> questions;  ///< By assignment.

  bool isComplete() const;

  /// Whether someone has a mean so far, and no total yet.
  bool isUnderWay() const;
};

/// `now` only tells whether there is still time to hand something in. Throws InputError if the
/// course names a student or a hand-in that is not there.
Gradebook gradebookOf(CourseFile course, TermResults results, Instant now);

}  // namespace grader::term
