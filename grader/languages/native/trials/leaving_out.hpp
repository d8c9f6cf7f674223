#pragma once

#include <string>

#include "grader/languages/native/plan.hpp"

namespace grader::native {

/// Takes out of the tests in `plan` what the errors in `log` blame, and keeps every line's number.
/// A function's body gives way to one that ends the test as `absent`; anything else just goes.
/// Returns whether the plan changed: not if the errors condemn the whole file.
bool leaveOutBlamed(Plan& plan, std::string_view log);

/// The first error, in a line that quotes no source.
std::string firstErrorIn(std::string_view log);

}  // namespace grader::native
