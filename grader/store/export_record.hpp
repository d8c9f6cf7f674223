#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader {

/// What exports have put in each cell of a platform's sheet, oldest first. Any of them may be the
/// one that was uploaded.
using ExportedCells = std::map<std::string, std::vector<std::string>>;

/// What earlier exports wrote, which tells the grader's work from the teacher's. A record that is
/// lost or damaged makes everything the teacher's.
class ExportRecord {
 public:
  /// It is kept in the `.grader` of `folder`.
  explicit ExportRecord(const std::filesystem::path& folder);

  ExportedCells& cells() { return cells_; }

  /// Saves the record and writes the files. One with no bytes is deleted, if an export wrote it.
  /// Any other file in the way is kept under another name. Returns warnings.
  std::vector<Diagnostic> write(const std::map<std::filesystem::path, std::string>& files);

 private:
  bool mayReplace(const std::filesystem::path& file) const;

  std::filesystem::path file_;
  ExportedCells cells_;
  std::set<std::string> digests_;
};

}  // namespace grader
