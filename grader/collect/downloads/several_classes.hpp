#pragma once

#include <string>
#include <vector>

#include "grader/collect/downloads/level.hpp"

namespace grader {

/// The names of two entries that are each a whole class, as in a folder of weekly downloads. Empty
/// if the entries are students.
std::vector<std::string> wholeClassesIn(const Level& level, const DownloadHints& hints);

}  // namespace grader
