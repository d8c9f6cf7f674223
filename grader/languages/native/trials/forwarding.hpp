#pragma once

#include <string>

#include "grader/languages/native/trials/setting.hpp"

// How the teacher's `#include` lines reach the student's files, and what those may not change.
namespace grader::native {

/// Makes an `#include` of this spelling, in any of `folders`, lead to `file`, or to nothing if that
/// is empty. A student's file is included as by `guardedInclude`.
void forward(const std::string& spelling, const std::string& file,
             const std::set<std::string>& folders, Plan& plan);

/// Lines that include a student's file, by its path from `root`. Its `main` and its own tests are
/// set aside, and GoogleTest's macros are the same after it as before.
std::string guardedInclude(const std::string& file, const std::string& root = "");

/// Adds what both need. `isC` if the student's functions have C's linkage.
void allowForwarding(bool isC, const Setting& cpp, Plan& plan);

/// For a student's own source: whatever tests it has are compiled, but never registered.
void setOwnTestsAside(Plan& plan);

}  // namespace grader::native
