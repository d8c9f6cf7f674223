#pragma once

#include <string>
#include <vector>

#include "grader/languages/native/plan.hpp"

namespace grader::native {

/// Among a problem's `build` flags, this asks for a program with line numbers and tracer/ in it.
/// Its one warning is all that the compiler said. Such a program never decides a grade.
constexpr const char* tracedFlag = "-DGRADER_TRACED";

/// Adds the tracer to the plan's files.
std::vector<std::string> tracingOptions(Plan& plan);

/// To end the precompiled headers of a traced build. GCC instantiates the parts of `std::string`
/// that its own headers use anew in every build, unless a constant has needed them before.
std::string earlyInstantiations();

}  // namespace grader::native
