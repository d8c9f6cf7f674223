#pragma once

#include <string>
#include <vector>

#include "grader/model/language.hpp"
#include "grader/model/reference.hpp"

namespace grader {

struct SourceFile {
  std::string name;   ///< A relative path.
  std::string bytes;  ///< As handed in.
};

/// One answer to one problem.
struct Solution {
  std::vector<SourceFile> files;       ///< The first is the one to start from.
  const Language* language = nullptr;  ///< Null in a kind's own format.
  Options options;                     ///< Complete.
};

}  // namespace grader
