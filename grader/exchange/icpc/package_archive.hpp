#pragma once

#include <map>
#include <string>
#include <string_view>

#include "grader/base/system/file_tree.hpp"
#include "grader/model/units.hpp"

namespace grader {

/// The most that a package may hold, all files together.
constexpr Bytes maxPackageSize = mebibytes(2048);

struct ArchiveContents {
  FileTree files;
  std::map<std::string, std::string> links;  ///< Where each points, as it was written.
};

/// Reads a zip or a tar. Throws InputError if it is damaged, too big, or has a path that leads out.
ArchiveContents unpack(std::string_view bytes, const std::string& fileName);

}  // namespace grader
