#pragma once

#include <string_view>
#include <vector>

#include "grader/collect/adjustments_file.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/matching/known_problems.hpp"
#include "grader/model/submission.hpp"
#include "grader/problems/catalog.hpp"

namespace grader {

/// Works out which of a student's files answers which problem. See docs/submissions.md.
class Matcher {
 public:
  Matcher(const Catalog& catalog, const std::vector<Language>& languages,
          Naming naming = Naming::ForCompilers);

  /// Throws InputError if a decision names a file that is not there.
  Submission match(const HandIn& handIn, const StudentDecisions& decisions = {}) const;

  /// Takes all the files as meant for the one chosen problem, whatever they are called.
  Submission matchAll(const HandIn& handIn, Author author) const;

  /// Whether a file or folder with this name is a piece of work, rather than a student.
  bool isWork(std::string_view name) const;

  /// For `openDownload`. The matcher must outlive what is opened with them.
  DownloadHints hints(std::vector<std::filesystem::path> excluded = {}) const;

 private:
  KnownProblems known_;
};

}  // namespace grader
