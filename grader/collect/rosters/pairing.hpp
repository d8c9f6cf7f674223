#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"

namespace grader {

/// `Rossi, Mario`, `mario.rossi` and `rossimario` have a spelling in common.
std::set<std::string> spellingsOf(std::string_view name);

/// Whether one is the other with slips of the finger, initials or a name left out.
bool mayBeOneName(std::string_view one, std::string_view other);

/// For each of `listed`, which of `students` they are. It goes by the platform's number, then by
/// id, login or email, then by full name, then by a surname alone; a clue counts only if it fits
/// one person on each side. The members of a platform's group share its submission.
std::vector<std::optional<std::size_t>> pairUp(const std::vector<ListedStudent>& listed,
                                               const std::vector<Student>& students);

/// Whether `student` is the group that the row names.
bool isGroupsWork(const ListedStudent& listed, const Student& student);

/// Older Moodles give each member a copy of the group's work, named `Team A-Ada Prova`.
bool isMembersCopy(const ListedStudent& listed, std::string_view name);

/// Canvas downloads a group's work once, with the group's name and one member's number. Its
/// gradebook does not say who the others are.
bool isCanvasGroupsWork(const ListedStudent& listed, const Student& student);

}  // namespace grader
