#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "grader/similar/measure/code.hpp"
#include "grader/similar/measure/matches.hpp"
#include "grader/similar/measure/wrong_answers.hpp"

// Solutions are known by their index.
namespace grader::similar {

constexpr float leastListedScore = 0.3F;
constexpr float leastClusteredScore = 0.5F;

struct Pair {
  std::uint32_t first = 0;  ///< Never a past one.
  std::uint32_t second = 0;
  float score = 0;
};

struct ShownPair {
  Pair pair;
  std::vector<Stretch> stretches;
  bool isSmall = false;  ///< One of the two has too little of its own.
};

/// Three or more solutions, linked by close pairs.
struct Cluster {
  std::vector<std::uint32_t> members;
  float lowest = 1;
  float highest = 0;
};

struct Ranking {
  std::vector<Pair> pairs;      ///< The highest first.
  std::size_t listedCount = 0;  ///< Those that stand out, whether or not all are wanted.
  std::vector<ShownPair> shown;
  std::vector<Cluster> clusters;
  double usualBest = 0;  ///< The median, over solutions, of each one's highest score.
  bool isTooSmall = false;
};

struct RankingRequest {
  std::size_t pastCount = 0;  ///< Past solutions come first, and are not paired with each other.
  std::vector<RareMistake> mistakes;
  bool allPairs = false;
  unsigned jobs = 1;
};

/// Also marks what is given in `codes`.
Ranking rank(std::span<Code> codes, const Code& given, const RankingRequest& request);

/// Of pairs with the highest first.
std::vector<Cluster> clustersOf(const std::vector<Pair>& pairs, std::size_t solutions);

}  // namespace grader::similar
