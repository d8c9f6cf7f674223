#pragma once

#include <map>
#include <string_view>

namespace grader {

using EmbeddedFiles = std::map<std::string_view, std::string_view>;

/// The pages, harnesses and templates built into the executable, by their paths within grader/.
const EmbeddedFiles& embeddedFiles();

inline std::string_view embeddedFile(std::string_view path) {
  return embeddedFiles().at(path);
}

}  // namespace grader
