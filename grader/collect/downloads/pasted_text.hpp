#pragma once

#include <string>
#include <string_view>

namespace grader {

/// The source that a student pasted into a web editor, from the HTML that the platform made of it.
/// With `isTitled`, the page's first heading is the platform's own.
std::string pastedSource(std::string_view html, bool isTitled);

}  // namespace grader
