#pragma once

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/teachers_files.hpp"

// Some students write their solution inside a provided file, which the teacher's replaces.
namespace grader {

/// Whether `copy`, a changed provided file, defines something that a solution has to, and none of
/// `others` does.
bool holdsWork(const Contender& copy, const TeachersFiles& teachers, const Candidates& others);

/// Whether it can be built beside the teacher's file, with no harm from the code that they share.
bool canJoinProvided(const Contender& copy, const TeachersFiles& teachers);

/// The name that it then goes by.
std::string nameBesideProvided(const Contender& copy);

Diagnostic doubtAboutMisplaced(const Contender& copy);

}  // namespace grader
