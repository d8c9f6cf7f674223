#pragma once

#include <string>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/plan.hpp"

// Well-known libraries, which a student's machine may have and this one not.
namespace grader::native {

/// Throws if this missing header is such a library's: its absence is no fault of the student's.
void refuseIfLibrary(const std::string& header);

/// Links the libraries that the undefined symbols belong to. Returns whether the plan changed.
bool linkLibraries(Plan& plan, const CompilerLog& log);

}  // namespace grader::native
