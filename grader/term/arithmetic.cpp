#include "grader/term/arithmetic.hpp"

#include <algorithm>
#include <tuple>

#include "grader/model/result.hpp"

namespace grader::term {

std::size_t LateRule::daysLate(std::chrono::seconds afterDue) const {
  return afterDue <= grace
             ? 0
             : static_cast<std::size_t>(std::chrono::ceil<std::chrono::days>(afterDue).count());
}

double LateRule::percentLost(std::size_t days) const {
  return refuses(days) ? 100 : std::min(percentPerDay * static_cast<double>(days), mostPercent);
}

double LateRule::shareAfter(double share, std::size_t days) const {
  const double lost = percentLost(days) / 100;
  return std::max(0.0, share - (isOfScale ? lost : share * lost));
}

WeightedMean weightedMean(const std::vector<WeightedMark>& marks, std::size_t drop) {
  std::vector<std::size_t> lowestFirst;
  std::size_t weighty = 0;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    weighty += marks[i].weight > 0 ? 1 : 0;
    if (marks[i].weight > 0 && !marks[i].alwaysCounts) {
      lowestFirst.push_back(i);
    }
  }
  WeightedMean mean{.isDropped = std::vector<bool>(marks.size())};
  if (weighty == 0) {
    return mean;
  }
  std::ranges::sort(lowestFirst, {},
                    [&](std::size_t i) { return std::tuple(marks[i].mark, -marks[i].weight, i); });
  lowestFirst.resize(std::min({drop, weighty - 1, lowestFirst.size()}));
  for (const auto index : lowestFirst) {
    mean.isDropped[index] = true;
  }

  double sum = 0;
  double weights = 0;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const double weight = mean.isDropped[i] ? 0 : marks[i].weight;
    sum += marks[i].mark * weight;
    weights += weight;
  }
  mean.value = rounded(sum / weights);
  return mean;
}

}  // namespace grader::term
