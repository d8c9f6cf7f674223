#pragma once

#include <vector>

#include "grader/kinds/unit-tests/public_tests.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {

/// As `publicTests`, but a file that holds hidden tests too goes along without them, if the
/// reference shows that its visible ones still work. The warnings say which tests are lost, and
/// why.
PublicPart feedbackTests(const Problem& problem, const UnitTests& tests, const TestPlaces& places,
                         std::vector<Group>& groups, const Solution& reference,
                         Toolchain& toolchain);

}  // namespace grader
