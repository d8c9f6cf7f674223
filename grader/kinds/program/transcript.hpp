#pragma once

#include <string>
#include <vector>

#include "grader/model/suite.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {

// What a program printed on a terminal, told apart by where it waited for input.

/// Less what came before it first read, and each line that it left unfinished to read more.
std::string withoutPrompts(const sandbox::Outcome& outcome);

/// What it printed at the start, and after each of `sends`.
std::vector<Output> repliesTo(const std::vector<std::string>& sends,
                              const sandbox::Outcome& outcome);

}  // namespace grader
