#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Students' text can hold anything; these make it fit to store and to show.
namespace grader {

/// Valid UTF-8, with stray bytes as `\xff`. Past `maxBytes` it is cut, and says so.
std::string excerpt(std::string_view bytes, std::size_t maxBytes = 2000);

/// One line that a terminal only displays: control characters and stray bytes are escaped.
std::string printable(std::string_view bytes);

/// Like `printable`, but it keeps the lines, and indents each.
std::string printableBlock(std::string_view bytes, std::string_view indent);

/// Text that HTML and XML can hold. Like `printable`, but tabs and line ends stay.
std::string documentText(std::string_view bytes);

}  // namespace grader
