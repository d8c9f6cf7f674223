#pragma once

#include <string>
#include <vector>

#include "grader/model/suite.hpp"

namespace grader {

/// Replaces each case of `groups`, whose input is a pattern, by the tests that it stands for. A
/// test belongs to the first group that names it, and one that none names becomes a hidden group.
/// Throws InputError for a pattern that matches neither one of `tests` nor one of `skipped`.
void groupTests(std::vector<Group>& groups, const std::vector<std::string>& tests,
                const std::vector<std::string>& skipped);

Case caseOfTest(const std::string& name, std::size_t line = 0);

/// What a test's check expects.
constexpr const char* testPassed = "passed";

}  // namespace grader
