#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "grader/similar/measure/passages.hpp"

namespace grader::similar {

/// How much it says that two of `all` students have something which `holders` of them have: 1 if
/// nobody else has it, and next to nothing if everyone does.
double rarity(std::size_t holders, std::size_t all);

/// Which solutions have which passages, each weighed by its rarity.
class Overlap {
 public:
  /// A solution that weighs `little` can be only 0.7 like any other, and a lighter one less.
  Overlap(std::vector<Hashes> passages, double little);

  double weightOf(std::size_t solution) const { return weights_[solution]; }
  double rarityOf(std::uint64_t passage) const;

  /// From 0 to 1, for each solution before this one. Threads may call it at once.
  std::vector<double> likenessToEarlier(std::size_t solution) const;

 private:
  /// All the passages that just these solutions have.
  struct Shared {
    std::vector<std::uint32_t> holders;
    double weight = 0;
  };

  double little_;
  std::vector<double> weights_;
  std::vector<Shared> shared_;
  std::vector<std::vector<std::uint32_t>> sharedBy_;
  std::vector<std::pair<std::uint64_t, double>> rarities_;  ///< Sorted. Only those below 1.
};

}  // namespace grader::similar
