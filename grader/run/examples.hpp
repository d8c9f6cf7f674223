#pragma once

#include <vector>

#include "grader/model/reference.hpp"
#include "grader/model/result.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// The first few visible cases that are short and have one plain answer, as a student with these
/// complete `options` reads and writes them.
std::vector<Example> examplesOf(const CheckedSuite& suite, const Options& options);

/// The same, but none if these options are the problem's usual ones.
std::vector<Example> examplesInOwnFormat(const CheckedSuite& suite, const Options& options);

}  // namespace grader
