#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/explain/native/edits/survey.hpp"

namespace grader::native_edits {

/// What one build for rehearsals holds.
struct BuildContents {
  std::set<std::size_t> changes;  ///< That a run can choose from. Each has a site.
  std::optional<Change> fixed;    ///< Made in the source itself. There are then no others.
  LineSet untouched;              ///< Lines on which nothing of ours compiles.
};

/// A solution's files with the changes, and the counting of steps, written into them.
class SwitchedSources {
 public:
  SwitchedSources(const Solution& solution, const Survey& survey, const BuildContents& contents);

  const std::vector<SourceFile>& files() const { return files_; }
  /// Takes out of `contents` what the compiler's errors are about. Returns whether there was any.
  bool dropWhatFailed(std::string_view log, BuildContents& contents) const;

 private:
  std::vector<SourceFile> files_;
  /// For each line of each file, the student's own. The lines of changes have names of their own.
  std::vector<std::vector<std::size_t>> origins_;
};

/// The part of `text` from `start` to `end`, which holds all the patches, with them applied.
std::string patched(std::string_view text, std::size_t start, std::size_t end,
                    std::span<const Patch> patches);

}  // namespace grader::native_edits
