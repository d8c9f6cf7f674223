#pragma once

#include <optional>

#include "grader/collect/matching/choice.hpp"

namespace grader {

/// Gives the solution, whose own files are `program`, what it might open. Each file gets the
/// relative paths that would find it on the student's machine. Returns why the teacher has to look,
/// if a file that the program names cannot come along.
std::optional<Diagnostic> addDataFiles(const Candidates& program, const Candidates& all,
                                       Solution& solution);

}  // namespace grader
