#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"

namespace grader::term {

/// Whether the student has one of Moodle's numbers, which mean nothing in another assignment.
bool isParticipant(const Student& student);

/// The same for `Rossi, Mario`, `mario.rossi` and `Mario Rossi`, and for `007` and `7`.
std::string spellingOf(std::string_view name);

/// Whether two names, as `nameWords` gives them, could be one person's: one is a part of the other,
/// give or take initials and a slip of the finger. Different numbers are different people.
bool resemble(const std::vector<std::string>& one, const std::vector<std::string>& other);

/// Whether they are one name but for a number or a letter, as `rossi` and `rossi-2` or `rossi_v2`.
bool isSameButForSuffix(const std::vector<std::string>& one, const std::vector<std::string>& other);

}  // namespace grader::term
