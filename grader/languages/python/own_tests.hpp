#pragma once

#include "grader/languages/support.hpp"

namespace grader {

/// Tries the tests among a student's Python files with pytest; see calls/own_tests.hpp.
TriedTests tryPythonOwnTests(const Problem& problem, const Signature& tested,
                             const Solution& solution, const Executable& built,
                             const Samples& samples, Toolchain& toolchain);

}  // namespace grader
