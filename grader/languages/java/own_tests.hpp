#pragma once

#include "grader/languages/support.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Runs the test methods in a student's Java with the tested function swapped for the teacher's
/// right version, and then for each wrong one. A box of its own keeps those from the graded calls.
OwnTests runOwnTests(const Problem& problem, const Functions& functions,
                     const SourceFile& studentsJar, const Samples& samples, Toolchain& toolchain);

}  // namespace grader
