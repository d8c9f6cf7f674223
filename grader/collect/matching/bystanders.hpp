#pragma once

#include "grader/collect/matching/candidate.hpp"

// Programs that do the same whatever they are given, and so are no answer to most problems.
namespace grader {

/// Whether it is the "Hello world!" that IntelliJ starts a project with.
bool isIdeGreeting(const Contender& file);

/// Whether it is a `main` and no more, which shows no sign of reading input, arguments or files.
bool isDemonstration(const Contender& file, const Problem& problem, const Candidates& all);

/// Whether its cases give a program different things to work on. It reads the suite each time.
bool hasVariedCases(const Problem& problem);

}  // namespace grader
