#pragma once

#include <string>

#include "grader/base/system/digest.hpp"
#include "grader/run/course.hpp"

// Digests of all that decides a grade. When one is the same, so is what it stands for.
namespace grader {

/// This very executable.
const std::string& buildDigest();

/// The cases, their answers, and every file of the problem that can bear on a verdict.
std::string digestOf(const CheckedSuite& suite, const Course& course);

/// Every language's settings, and what is installed for them to use.
std::string digestOfLanguages(const Course& course);

void addSolution(Digest& digest, const Solution& solution);

}  // namespace grader
