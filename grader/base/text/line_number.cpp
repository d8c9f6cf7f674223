#include "grader/base/text/line_number.hpp"

#include <algorithm>

namespace grader {

std::size_t lineNumberAt(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

}  // namespace grader
