#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"

// In a form people type who they are, and make slips. That must not give one a zero, or another's
// grade. These are empty if there is no doubt.
namespace grader {

/// For a form's student who was paired with this row of the roster.
Message doubtAboutPairing(const ListedStudent& listed, const Student& student);

struct FormsStudents {
  std::vector<Student> all;
  std::vector<Student> unsure;  ///< Paired with nobody, or in doubt.
};

FormsStudents formsStudentsAmong(const std::vector<Student>& students,
                                 const std::function<bool(const std::string& id)>& isUnsure);

/// For a row of the roster that was paired with nobody.
Message doubtAboutAbsence(const ListedStudent& listed, const FormsStudents& students);

}  // namespace grader
