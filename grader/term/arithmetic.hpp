#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

// From scores to marks, and from marks to a total. See docs/term.md.
namespace grader::term {

struct LateRule {
  double percentPerDay = 0;
  double mostPercent = 100;
  std::optional<std::size_t> mostDays;  ///< Later work earns nothing.
  std::chrono::seconds grace{0};
  bool isOfScale = false;  ///< The percentage is of full marks, not of what was earned.

  /// Any part of 24 hours is a day.
  std::size_t daysLate(std::chrono::seconds afterDue) const;
  bool refuses(std::size_t days) const { return mostDays && days > *mostDays; }
  double percentLost(std::size_t days) const;

  /// What is left of `share`, a score as a part of the points.
  double shareAfter(double share, std::size_t days) const;
};

struct WeightedMark {
  double mark = 0;
  double weight = 1;
  bool alwaysCounts = false;
};

struct WeightedMean {
  std::optional<double> value;  ///< To two decimals; none if nothing has any weight.
  std::vector<bool> isDropped;  ///< Beside the marks.
};

/// The mean without the `drop` lowest marks. Of equal marks the heavier goes first, which is the
/// better for the student. One mark with some weight always stays.
WeightedMean weightedMean(const std::vector<WeightedMark>& marks, std::size_t drop);

}  // namespace grader::term
