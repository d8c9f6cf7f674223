#pragma once

#include <string>

namespace grader {

struct SourceFile {
  std::string name;   ///< A relative path.
  std::string bytes;  ///< As handed in.
};

}  // namespace grader
