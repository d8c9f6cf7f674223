#pragma once

#include <string>

#include "grader/languages/calls/call.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/solution.hpp"

namespace grader {

/// Statements in the solution's language that make `call` and print each part of its answer. They
/// suit the usual way to declare `function`. Empty if the language has none.
std::string codeToCall(const Call& call, const Signature& function, const Problem& problem,
                       const Solution& solution);

}  // namespace grader
