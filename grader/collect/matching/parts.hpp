#pragma once

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/teachers_files.hpp"

// A solution that the teacher's code calls has no file to start from. It is the files that this
// code looks for, which need not mention each other.
namespace grader {

/// Whether the problem's kind, or a provided `main`, starts a solution among these.
bool isStartedByTeacher(const TeachersFiles& teachers, const Candidates& rivals);

struct Parts {
  Candidates files;      ///< Sources before headers. Empty if no file offers anything.
  Candidates outdone;    ///< Other versions of them, which must not be used even as spares.
  Candidates undecided;  ///< Files that differ, and could each be one and the same part.
};

/// Picks from `rivals`, and from `all` what they need. `imposed` is the teacher's choice, if any.
Parts chooseParts(const TeachersFiles& teachers, const Candidates& rivals, const Candidates& all,
                  const Contender* imposed = nullptr);

}  // namespace grader
