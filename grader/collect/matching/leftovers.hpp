#pragma once

#include <set>
#include <string>

#include "grader/collect/matching/choice.hpp"

namespace grader {

/// Judges the files that one student's solutions left over. In doubt, a file could be work.
class Leftovers {
 public:
  /// `answers` are the files of those solutions. Without `hasOtherWork`, even a note or a compiled
  /// program may be what the student meant to be marked.
  Leftovers(const Candidates& answers, bool hasOtherWork);

  bool couldBeWork(const Contender& file) const;

  /// Whether this source has a start of its own, and uses none of the answers.
  bool isSeparateProgram(const Contender& file) const;

 private:
  bool usesAnAnswer(const Contender& file) const;
  bool isNamedInAnAnswer(const Contender& file) const;
  bool isCopyOfAnAnswer(const Contender& file) const;

  Candidates answers_;
  bool hasOtherWork_;
  mutable std::set<std::string> answerTexts_;  ///< Filled when first needed.
};

}  // namespace grader
