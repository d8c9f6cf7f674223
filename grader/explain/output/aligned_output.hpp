#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/misprint.hpp"
#include "grader/explain/subject.hpp"

namespace grader {

/// The changes that would make a wrong answer right, and the writes that they fall in.
class AlignedOutput {
 public:
  AlignedOutput(const Subject& subject, const Mismatch& mismatch);

  std::span<const Change> changes() const { return alignment_.changes; }
  /// Nothing is known of what was printed past this.
  std::size_t end() const { return alignment_.end; }

  /// Null unless one of the student's statements wrote that byte.
  const Written* ownWriteOf(std::size_t at) const;
  /// The one that starts with the first of `rest`, which is not empty.
  std::optional<Misprint> misprintAt(std::span<const Change> rest) const;
  /// If it is right at other times, the fault is in when it runs.
  bool isWrongEachTime(const Written& write, bool butForTheLast = false) const;

  bool lacksNumbers() const;
  bool lacksOrAddsNumbers() const;
  bool valuesAreRight() const;

 private:
  const Written* writeToBlame(const Change& change) const;

  const Subject& subject_;
  const Mismatch& mismatch_;
  Alignment alignment_;
};

}  // namespace grader
