#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// Sets a bit of `Evidence::failedCases`.
void addFailedCase(std::string& bits, std::size_t index);
bool isFailedCase(const std::string& bits, std::size_t index);

/// Every case that someone failed, in the suite's order. It uses up the evidence's `failedCases`.
std::vector<HardCase> countFailures(const CheckedSuite& suite,
                                    std::vector<StudentResult>& students);

/// Keeps the few that most students failed; of equally hard ones, the shortest.
void keepHardest(std::vector<HardCase>& cases);

}  // namespace grader
