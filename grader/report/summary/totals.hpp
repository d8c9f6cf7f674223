#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grader/model/result.hpp"

namespace grader {

/// What totals are out of: the teacher's scale, or else the points.
double fullMarks(const Results& results);

/// Out of `fullMarks`; none while any problem is not graded.
std::optional<double> shownTotal(const Results& results, const StudentResult& student);

struct Standing {
  const StudentResult* student;
  std::size_t place = 0;  ///< 0 outside a contest, and for a student with no total.
};

/// The order of a table. In a contest: by total, then by the earlier last save, known before
/// unknown. Students who are still level share a place.
std::vector<Standing> standings(const Results& results);

/// The scores from `from` up to, but not including, the next bin's.
struct Bin {
  double from = 0;
  std::size_t count = 0;

  bool operator==(const Bin&) const = default;
};

/// About ten bins of a round width. Full marks have the last to themselves.
std::vector<Bin> binned(const std::vector<double>& scores, double full);

/// Of at least one score.
double meanOf(const std::vector<double>& scores);
double medianOf(std::vector<double> scores);

}  // namespace grader
