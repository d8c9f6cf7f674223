#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/output/sightings.hpp"

namespace grader {

/// The literals of a solution, for text that a statement prints but does not spell on its own line.
/// Reading them costs about as much as a build.
class OwnTexts {
 public:
  /// `editor` may be null.
  OwnTexts(const Subject& subject, Editor* editor);
  OwnTexts(const OwnTexts&) = delete;
  OwnTexts& operator=(const OwnTexts&) = delete;

  /// The literal that spells this stretch of the answer. Null if those of several lines may.
  const Literal* sourceOf(const Mismatch& mismatch, std::size_t begin, std::size_t end) const;
  /// The literal that is all of this wording. Null if several lines have one.
  const Literal* spelling(std::string_view wording) const;
  /// Whether some literal has this word.
  bool spell(std::string_view word) const;

 private:
  std::vector<Literal> literals_;
  std::vector<Reading> readings_;  ///< Of `literals_`.
};

}  // namespace grader
