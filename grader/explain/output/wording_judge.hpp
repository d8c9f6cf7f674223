#pragma once

#include <string_view>

#include "grader/explain/output/aligned_output.hpp"
#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/misprint.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/explain/subject.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

/// Tells a misprint that is the fault of its statement's wording from one that comes of a wrong
/// value, or of running the wrong statement.
class WordingJudge {
 public:
  WordingJudge(const Subject& subject, const Evidence& evidence, const Mismatch& mismatch,
               const AlignedOutput& aligned, const RightWording& right);

  bool isWording(const Misprint& misprint) const;
  /// Not if it is nearly the expected sentence, or only comes beside the right answer.
  bool mayBeAnotherBranch(const Misprint& misprint) const;

 private:
  bool showsBrackets(const Misprint& misprint) const;
  bool isPaddedByHand(const Written& write) const;
  bool lacksDecimals(const Misprint& misprint) const;
  bool isWrongNotation(const Misprint& misprint) const;
  bool isLastSeparator(const Misprint& misprint) const;
  bool isCountOfSpaces(const Misprint& misprint) const;
  bool isWrongLayout(const Misprint& misprint) const;
  bool lacksWords(const Misprint& misprint) const;
  bool hasWrongWords(const Misprint& misprint) const;

  const Subject& subject_;
  const Evidence& evidence_;
  const Mismatch& mismatch_;
  const AlignedOutput& aligned_;
  const RightWording& right_;
  std::string_view got_;
  std::string_view expected_;
};

}  // namespace grader
