#include "grader/report/summary/totals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "grader/model/result.hpp"

namespace grader {
namespace {

/// In hundredths, as scores are, so that no bin's edge is inexact.
double binWidth(double fullHundredths) {
  constexpr double mostBins = 12;
  for (double power = 1;; power *= 10) {
    for (const double digit : {1, 2, 3, 5}) {
      if (digit * power * mostBins >= fullHundredths) {
        return digit * power;
      }
    }
  }
}

}  // namespace

double fullMarks(const Results& results) {
  return results.presentation.scale.value_or(totalPoints(results.problems));
}

std::optional<double> shownTotal(const Results& results, const StudentResult& student) {
  const auto& scale = results.presentation.scale;
  if (!student.score || !scale) {
    return student.score;
  }
  const auto points = totalPoints(results.problems);
  return points > 0 ? rounded(*student.score * *scale / points) : 0;
}

std::vector<Standing> standings(const Results& results) {
  std::vector<Standing> rows;
  rows.reserve(results.students.size());
  for (const auto& student : results.students) {
    rows.push_back({&student});
  }
  if (results.scoring != Scoring::Contest) {
    return rows;
  }
  const auto merit = [](const Standing& row) {
    const auto& student = *row.student;
    return std::tuple(!student.score, -student.score.value_or(0), !student.lastSave,
                      student.lastSave.value_or(0));
  };
  std::ranges::stable_sort(rows, {}, merit);
  for (std::size_t i = 0; i < rows.size() && rows[i].student->score; ++i) {
    rows[i].place = i > 0 && merit(rows[i]) == merit(rows[i - 1]) ? rows[i - 1].place : i + 1;
  }
  return rows;
}

std::vector<Bin> binned(const std::vector<double>& scores, double full) {
  const auto top = std::round(full * 100);
  const auto width = binWidth(top);
  std::vector<Bin> bins(static_cast<std::size_t>(std::ceil(top / width)));
  for (std::size_t i = 0; i < bins.size(); ++i) {
    bins[i].from = static_cast<double>(i) * width / 100;
  }
  bins.push_back({full});
  for (const auto score : scores) {
    const auto hundredths = std::max(0.0, std::round(score * 100));
    ++(hundredths >= top ? bins.back() : bins[static_cast<std::size_t>(hundredths / width)]).count;
  }
  return bins;
}

double meanOf(const std::vector<double>& scores) {
  return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

double medianOf(std::vector<double> scores) {
  std::ranges::sort(scores);
  return (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
}

}  // namespace grader
