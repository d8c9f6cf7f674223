#include "grader/model/solution.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader {

bool Language::compiles(const std::filesystem::path& file) const {
  return std::ranges::count(extensions, extensionOf(file)) > 0;
}

bool Language::includes(const std::filesystem::path& file) const {
  return std::ranges::count(headers, extensionOf(file)) > 0;
}

std::string extensionOf(const std::filesystem::path& file) {
  return asciiLowerCased(file.extension());
}

}  // namespace grader
