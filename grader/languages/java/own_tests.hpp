#pragma once

#include "grader/languages/support.hpp"

namespace grader {

/// Tries the plain test methods and the JUnit tests in a student's Java; see calls/own_tests.hpp.
TriedTests tryJavaOwnTests(const Problem& problem, const Functions& functions, const Language& java,
                           const Executable& built, const Samples& samples, Toolchain& toolchain);

}  // namespace grader
