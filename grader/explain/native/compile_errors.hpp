#pragma once

#include <optional>

#include "grader/explain/subject.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

/// The first thing that the compiler or the linker refused, on the line where it is to be mended.
std::optional<Suspect> firstErrorOf(const Subject& subject, const Diagnostic& compileError);

}  // namespace grader::native
