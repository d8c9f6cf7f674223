#pragma once

#include <optional>

#include "grader/explain/examiner.hpp"

namespace grader::native_edits {

/// For a program that printed nothing because none of its statements can: the one that sends a
/// value to `stderr`, or else the end of `main`.
std::optional<Suspect> whySilent(const Subject& subject, const Failure& failure);

}  // namespace grader::native_edits
