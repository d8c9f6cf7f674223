#pragma once

#include <string>

#include "grader/model/solution.hpp"
#include "grader/problems/checked_suite.hpp"

// Digests of all that decides a grade. When one is the same, so is what it stands for.
namespace grader {

/// This very executable.
const std::string& buildDigest();

/// The cases, their answers, and every file of the problem that can bear on a verdict.
std::string digestOf(const CheckedSuite& suite);

/// The language's settings, and the installed programs that its commands start.
std::string digestOf(const Language& language);

}  // namespace grader
