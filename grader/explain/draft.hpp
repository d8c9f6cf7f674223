#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/model/explanation.hpp"

namespace grader {

/// The shortest edit that turns one line into the other and still reads well: whole words, and an
/// operator with its operands.
Edit editBetween(std::string file, std::size_t line, std::string_view before,
                 std::string_view after);

/// A solution with some of its lines changed.
class Draft {
 public:
  /// `original` must outlive it, and be as a `Subject` holds it.
  explicit Draft(const Solution& original) : original_(&original) {}

  /// The candidate's line is one of `solution()`, here and below.
  Draft with(const Candidate& candidate) const;
  /// How many of the original's lines would then differ.
  std::size_t linesChangedWith(const Candidate& candidate) const;

  /// With only the line that was changed last.
  Draft lastChangeAlone() const;

  Solution solution() const;
  /// By the original's lines, in the order in which they were first changed; but one that adds a
  /// line comes after one further down, so that they can be made in turn.
  std::vector<Edit> edits() const;
  /// Of every candidate so far.
  const std::vector<EditKind>& kinds() const { return kinds_; }
  bool onlyRewords() const;

 private:
  struct Change {
    std::string file;
    std::size_t line = 0;
    std::string text;
  };

  /// The original's line, and which of the lines that it has become.
  std::pair<std::size_t, std::size_t> originOf(const Candidate& candidate) const;
  const Change* changeAt(std::string_view file, std::size_t line) const;
  std::string_view originalLine(std::string_view file, std::size_t line) const;

  const Solution* original_;
  std::vector<Change> changes_;
  std::vector<EditKind> kinds_;
};

}  // namespace grader
