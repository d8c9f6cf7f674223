#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/report/summary/line_diff.hpp"
#include "grader/report/wording/wording.hpp"

namespace grader {

/// One edit of a repair, as the line before and after it.
struct RepairedLine {
  std::string file;
  std::vector<DiffLine> diff;
};

/// What a student is told of why a solution fails, in the order that every report tells it.
struct Findings {
  std::optional<Diagnostic> lead;  ///< The one sentence. None unless something failed.
  bool leadIsSuspect = false;
  std::vector<Place> repairPlaces;  ///< Told even where the edits are not.
  std::vector<RepairedLine> repair;
  std::optional<Diagnostic> error;      ///< Why nothing was run, unless that is the lead.
  const FailedCase* failure = nullptr;  ///< It points into the grade.
  std::vector<Diagnostic> notes;        ///< What else is known of that case.
};

/// It holds only what `presentation` lets a student see.
Findings findingsOf(const Grade& grade, const Presentation& presentation);

/// The lead on one line, after its file and line if it has them. Empty if there is none.
std::string leadLine(const Findings& findings, const Wording& say);

/// "A small change at sum.c:6 makes every case pass." Empty if the lead or the edits tell as much.
std::string repairPlacesRemark(const Findings& findings, const Wording& say);

/// The named difference and the cause, where the case has them.
std::vector<Diagnostic> notesOn(const FailedCase& failure);

/// The diff of the case's passage; empty if its two answers show as much.
std::vector<DiffLine> diffOf(const FailedCase& failure);

/// The case as code. Empty if its input is that code already, as a snippet's is.
std::string pasteOf(const FailedCase& failure);

std::vector<RepairedLine> repairedLines(const Repair& repair, const Evidence& evidence);

// For the teacher alone.

/// The lead with nothing withheld, or else the first broken rule. None for a grade that has not
/// failed.
std::optional<Diagnostic> causeForTeacher(const Grade& grade);

/// The same on one line, or empty.
std::string causeRemark(const Grade& grade, const Wording& say);

/// "`return m % n;` → `return n % m;`", for each edit. Empty if there is no repair.
std::string editsRemark(const Evidence& evidence, const Wording& say);

/// The same, after each edit's file and line.
std::string repairRemark(const Evidence& evidence, const Wording& say);

}  // namespace grader
