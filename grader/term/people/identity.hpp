#pragma once

#include <vector>

#include "grader/term/people/person.hpp"

namespace grader::term {

/// The roster's students and then any others, each with the work that is surely theirs. Work that
/// is not surely anyone's makes a person of its own. Throws InputError for a wrong `pairings`.
std::vector<Person> peopleOf(const CourseFile& course, const TermResults& results);

}  // namespace grader::term
