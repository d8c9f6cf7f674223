#pragma once

#include <set>

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/teachers_files.hpp"

// How a student's files stand to those of `starter/`.
namespace grader {

/// Those of the `untouched` copies that give way to the student's version among `rivals`.
Candidates outdoneStarters(const Candidates& rivals, const std::set<const Contender*>& untouched,
                           const TeachersFiles& teachers);

/// Students often hand in only the files that they changed. If the choice holds such work, this
/// lends it the starter's sources of which `own` has no version.
void lendStarters(Choice& choice, const TeachersFiles& teachers, const Candidates& own);

}  // namespace grader
