#pragma once

#include <cstddef>

#include "grader/report/wording/wording.hpp"
#include "grader/store/term_notes.hpp"
#include "grader/term/gradebook.hpp"

namespace grader::term {

/// What the gradebook makes of the scores of one assignment, which must have results.
TermNotes termNotesOf(const Gradebook& book, std::size_t assignment, const Wording& say);

}  // namespace grader::term
