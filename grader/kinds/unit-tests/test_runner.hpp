#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "grader/languages/trials/support.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Its inputs are names from `order`, which must outlive it. Throws CompileError if the solution is
/// at fault.
std::unique_ptr<Runner> makeTestRunner(const Problem& problem, const UnitTests& tests,
                                       const std::vector<std::string>& order,
                                       const Solution& solution, Toolchain& toolchain);

struct FoundTests {
  std::vector<std::string> passed;
  std::vector<std::string> skipped;
  std::map<std::string, Place> places;  ///< Of each test, from `tests/`.
};

/// Runs all the tests on the reference. Throws InputError if it fails one.
FoundTests tryReference(const Problem& problem, const UnitTests& tests, const Solution& reference,
                        Toolchain& toolchain);

}  // namespace grader
