#pragma once

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// An accepted solution in Java, and then the wrong ones. Throws if there are not both.
std::vector<const Sample*> testedVersions(const Samples& samples);

/// Runs the test methods in a student's Java with the tested function swapped for the teacher's
/// right version, and then for each wrong one. A box of its own keeps those from the graded calls.
OwnTests runOwnTests(const Problem& problem, const SourceFile& studentsJar, const Samples& samples,
                     Toolchain& toolchain);

}  // namespace grader
