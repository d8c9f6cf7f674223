#pragma once

#include <string>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/plan.hpp"

// What Windows and its compilers allow. Each is granted only once the compiler has asked for it,
// so none can clash with a student's own names.
namespace grader::native {

/// `header` is in lower case.
bool hasStandIn(const std::string& header);
SourceFile standInFor(const std::string& header, Plan& plan);

/// Returns whether the plan changed.
bool grantAllowances(Plan& plan, const CompilerLog& log);

/// Spells Microsoft's `%I64d` as `%lld` where the compiler finds it wrong. Returns whether the plan
/// changed.
bool translateFormats(Plan& plan, const CompilerLog& log);

/// The header that holds what was granted. Every stand-in includes it.
SourceFile allowancesHeader(const Plan& plan);

}  // namespace grader::native
