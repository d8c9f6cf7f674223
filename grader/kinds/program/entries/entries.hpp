#pragma once

#include <memory>

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// The option by which a 421 answer says how it gets the rolls.
constexpr const char* entryOption = "entry";

/// A runner for a 421 answer that reads stdin, takes arguments, or is a function. What the student
/// has not declared is settled once, by which way sorts the list of all the rolls best.
/// `programs` builds a whole program. Throws CompileError.
std::unique_ptr<Runner> runnerForEntry(const Problem& problem, const Solution& solution,
                                       const RunnerFactory& programs, Toolchain& toolchain);

}  // namespace grader
