#pragma once

#include <optional>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"

namespace grader {

/// For each of `listed`, which of `students` they are. It goes by the platform's number, then by
/// id, login or email, then by full name, then by a surname alone; a clue counts only if it fits
/// one person on each side. The members of a Moodle group share its submission.
std::vector<std::optional<std::size_t>> pairUp(const std::vector<ListedStudent>& listed,
                                               const std::vector<Student>& students);

}  // namespace grader
