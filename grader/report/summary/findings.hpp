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
  std::vector<RepairedLine> repair;
  std::optional<Diagnostic> error;      ///< Why nothing was run, unless that is the lead.
  const FailedCase* failure = nullptr;  ///< It points into the grade.
  std::vector<Diagnostic> notes;        ///< What else is known of that case.
};

/// It holds only what `presentation` lets a student see.
Findings findingsOf(const Grade& grade, const Presentation& presentation);

/// The lead on one line, after its file and line if it has them. Empty if there is none.
std::string leadLine(const Findings& findings, const Wording& say);

/// The named difference and the cause, where the case has them.
std::vector<Diagnostic> notesOn(const FailedCase& failure);

/// The diff of the case's passage; empty if its two answers show as much.
std::vector<DiffLine> diffOf(const FailedCase& failure);

std::vector<RepairedLine> repairedLines(const Repair& repair, const Evidence& evidence);

// For the teacher alone.

/// "ex3.c:6: why". Empty if there is no suspect.
std::string suspectRemark(const Evidence& evidence, const Wording& say);

/// "`m % n` → `n % m`", for each edit.
std::string editsRemark(const Repair& repair, const Wording& say);

/// The same, after each edit's file and line. Empty if there is no repair.
std::string repairRemark(const Evidence& evidence, const Wording& say);

}  // namespace grader
