#pragma once

#include <vector>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/plan.hpp"

// What the compiler's warnings say about a program whose behaviour is left to chance.
namespace grader::native {

/// Local arrays above this size draw a warning.
constexpr Bytes largeArray = kibibytes(64);

/// For student and teacher, each with its line.
std::vector<Diagnostic> chanceWarnings(const CompilerLog& log, const Plan& plan);

bool mainIsVoid(const CompilerLog& log);
bool mainReturnsNothing(const CompilerLog& log);

/// Exempts the arrays whose zeroing would cost a right program its time or its `memory`.
/// Returns whether the plan changed.
bool leaveLargeArraysAlone(Plan& plan, const CompilerLog& log, Bytes memory, bool isCpp);

/// Ends each C++ function that has no `return` at all with one. An unoptimised build gets by
/// without, and an optimised one crashes. Returns whether the plan changed.
bool supplyReturns(Plan& plan, const CompilerLog& log);

}  // namespace grader::native
