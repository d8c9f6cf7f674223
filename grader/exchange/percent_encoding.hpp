#pragma once

#include <string>
#include <string_view>

namespace grader {

/// Fit to be one part of a web address, or one value of a form.
std::string percentEncoded(std::string_view text);

}  // namespace grader
