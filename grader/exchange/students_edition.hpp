#pragma once

#include "grader/exchange/export.hpp"

namespace grader {

/// A folder of problems with their statements, their visible cases and what it takes to judge
/// those. It is built from a list of what may be shown, so that whatever is new stays hidden.
Export studentsEdition(Course& course);

/// The same, for a server to run. It warns only of feedback that students will lack.
Export feedbackEdition(Course& course);

}  // namespace grader
