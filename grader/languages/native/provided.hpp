#pragma once

#include "grader/languages/native/compiler.hpp"

// A problem's `provided/` in a build, beside a student's files.
namespace grader::native {

/// Without the student's copies of provided files. Throws CompileError if nothing is left.
Solution withoutProvided(Solution solution, const Problem& problem);

/// Adds the teacher's sources, headers and libraries. Its units go before the student's.
void addProvided(Plan& plan, const Problem& problem, const Language& language);

/// The other provided files, which only an `#include` could bring in.
std::vector<SourceFile> otherProvidedFiles(const Problem& problem, const Language& language);

/// For a `main` of the student's that meets the teacher's in one unit. Returns whether the plan
/// changed.
bool renameLeftoverMain(Plan& plan, const CompilerLog& log);

/// Throws if the failure is due to a provided file or to the flags of `build`.
void throwIfTeachersFault(const Build& failed, const Dialect& dialect, Compiler& compiler);

}  // namespace grader::native
