#pragma once

#include <functional>
#include <map>
#include <vector>

#include "grader/collect/matching/candidate.hpp"
#include "grader/collect/matching/matcher.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

struct SortedFiles {
  std::map<const Problem*, std::vector<ComparedFile>> byProblem;  ///< Null for no problem.
  std::vector<LeftOutFile> leftOut;
};

/// Decides what each of a student's files is compared with. Threads may share one.
class FileSorter {
 public:
  FileSorter(const Catalog& catalog, const std::vector<Language>& languages, bool takesUnclaimed);

  const Matcher& matcher() const { return matcher_; }
  const std::vector<Language>& languages() const { return languages_; }

  SortedFiles sort(const HandIn& handIn, const StudentDecisions& decisions) const;

  /// The sources of its starter, its provided files and its tests.
  std::vector<ComparedFile> givenWith(const Problem& problem) const;

 private:
  using Problems = std::vector<const Problem*>;

  Problems problemsOf(const Contender& file, bool isOnlySource, const Submission& matched) const;
  Problems chosenProblemsThat(const std::function<bool(const Problem&)>& fits) const;

  const Catalog& catalog_;
  const std::vector<Language>& languages_;
  bool takesUnclaimed_;
  Matcher matcher_;
  NameIndex names_;
};

}  // namespace grader::similar
