#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

#include "grader/problems/checked_suite.hpp"

namespace grader {

/// Whether the problem can make up inputs, and answer them.
bool hasOtherInputs(const CheckedSuite& suite);

/// Small and random inputs, as many as the reference nominally answers in `time`, and none of those
/// `seen`. Any first part of them has both sorts. They do not depend on the suite's cases.
std::vector<std::string> otherInputs(const CheckedSuite& suite, std::uint64_t seed,
                                     std::chrono::milliseconds time,
                                     std::unordered_set<std::string> seen = {});

/// Of the cases that are no more than an input and its answer.
std::unordered_set<std::string> plainInputsOf(const CheckedSuite& suite);

}  // namespace grader
