#include "grader/similar/measure/ranking.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include <boost/pending/disjoint_sets.hpp>

#include "grader/base/system/parallel.hpp"
#include "grader/similar/measure/overlap.hpp"
#include "grader/similar/measure/passages.hpp"

namespace grader::similar {
namespace {

// The weight of two or three lines that nobody else has.
constexpr double littleShape = 50;
constexpr double littleWording = 40;

/// There are only so many ways to write so little, however unlike a small class has them.
constexpr double fewSymbols = 70;

// How much of the way to 1 each of these can add to a score.
constexpr double shareOfWording = 0.5;
constexpr double shareOfMistake = 0.35;

constexpr std::size_t mostPartners = 20;
constexpr std::size_t mostShownPairs = 100;

/// Further evidence only ever adds, so changing names and comments gains nothing beyond it.
double raised(double score, double evidence) {
  return score + (1 - score) * evidence;
}

bool isRankedHigher(const Pair& one, const Pair& other) {
  return std::tie(other.score, one.first, one.second) <
         std::tie(one.score, other.first, other.second);
}

template <typename Number>
double medianOf(std::vector<Number> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : static_cast<double>(values[values.size() / 2]);
}

class Scores {
 public:
  Scores(std::vector<Hashes> shapes, std::vector<Hashes> wording, const RankingRequest& request)
      : shapes_(std::move(shapes), littleShape),
        wording_(std::move(wording), littleWording),
        request_(request) {
    for (const auto& mistake : request.mistakes) {
      for (const auto work : mistake.works) {
        mistakes_[work] = &mistake;
      }
    }
  }

  const Overlap& shapes() const { return shapes_; }

  /// Its pair with each earlier solution, in their order.
  std::vector<Pair> pairsOf(std::uint32_t solution) const {
    auto scores = shapes_.likenessToEarlier(solution);
    const auto wording = wording_.likenessToEarlier(solution);
    if (const auto found = mistakes_.find(solution); found != mistakes_.end()) {
      const auto& works = found->second->works;
      for (auto other = works.begin(); *other < solution; ++other) {
        scores[*other] = raised(scores[*other], shareOfMistake);
      }
    }
    std::vector<Pair> pairs(solution);
    for (std::uint32_t other = 0; other < solution; ++other) {
      const auto score = static_cast<float>(raised(scores[other], shareOfWording * wording[other]));
      pairs[other] =
          other < request_.pastCount ? Pair{solution, other, score} : Pair{other, solution, score};
    }
    return pairs;
  }

 private:
  Overlap shapes_;
  Overlap wording_;
  const RankingRequest& request_;
  std::map<std::size_t, const RareMistake*> mistakes_;
};

Scores scoresOf(std::span<Code> codes, const GivenCode& given, const RankingRequest& request) {
  std::vector<Hashes> shapes(codes.size());
  std::vector<Hashes> wording(codes.size());
  inParallel(codes.size(), request.jobs, [&](std::size_t index) {
    auto passages = given.ownPassages(codes[index]);
    shapes[index] = std::move(passages.shapes);
    wording[index] = std::move(passages.wording);
  });
  return {std::move(shapes), std::move(wording), request};
}

std::vector<Pair> closestOf(std::vector<Pair> pairs) {
  std::erase_if(pairs, [](const Pair& pair) { return pair.score < leastListedScore; });
  std::ranges::sort(pairs, isRankedHigher);
  pairs.resize(std::min(pairs.size(), mostPartners));
  return pairs;
}

/// A cluster's many pairs would say the same again, and crowd out the others.
std::vector<Pair> pairsToShow(const std::vector<Pair>& pairs, std::size_t solutions) {
  std::vector<int> timesShown(solutions);
  std::vector<Pair> shown;
  for (const auto& pair : pairs) {
    if (shown.size() < mostShownPairs &&
        std::min(timesShown[pair.first], timesShown[pair.second]) < 2) {
      ++timesShown[pair.first];
      ++timesShown[pair.second];
      shown.push_back(pair);
    }
  }
  return shown;
}

}  // namespace

Ranking rank(std::span<Code> codes, const Code& given, const RankingRequest& request) {
  const auto scores = scoresOf(codes, GivenCode(given), request);
  std::vector<Pair> listed;
  std::vector<Pair> all;
  std::vector<float> best(codes.size());
  std::mutex adding;
  inParallel(codes.size() - request.pastCount, request.jobs, [&](std::size_t index) {
    const auto pairs = scores.pairsOf(static_cast<std::uint32_t>(request.pastCount + index));
    const auto closest = closestOf(pairs);
    const std::lock_guard lock(adding);
    listed.insert(listed.end(), closest.begin(), closest.end());
    all.insert(all.end(), pairs.begin(), request.allPairs ? pairs.end() : pairs.begin());
    for (const auto& [first, second, score] : pairs) {
      best[first] = std::max(best[first], score);
      best[second] = std::max(best[second], score);
    }
  });
  std::ranges::sort(listed, isRankedHigher);
  std::ranges::sort(all, isRankedHigher);

  Ranking ranking{.listedCount = listed.size(), .clusters = clustersOf(listed, codes.size())};
  const auto& shapes = scores.shapes();
  for (const auto& pair : pairsToShow(listed, codes.size())) {
    ranking.shown.push_back(
        {pair, matchingStretches(codes[pair.first], codes[pair.second], shapes),
         std::min(shapes.weightOf(pair.first), shapes.weightOf(pair.second)) < littleShape});
  }
  ranking.pairs = std::move(request.allPairs ? all : listed);
  std::vector<double> weights;
  std::vector<std::ptrdiff_t> lengths;
  for (auto index = request.pastCount; index < codes.size(); ++index) {
    weights.push_back(shapes.weightOf(index));
    lengths.push_back(std::ranges::count(codes[index].symbols, false, &Symbol::isGiven));
  }
  ranking.isTooSmall = medianOf(weights) < littleShape || medianOf(lengths) < fewSymbols;
  best.erase(best.begin(), best.begin() + static_cast<std::ptrdiff_t>(request.pastCount));
  ranking.usualBest = medianOf(best);
  return ranking;
}

std::vector<Cluster> clustersOf(const std::vector<Pair>& pairs, std::size_t solutions) {
  const std::span close(pairs.begin(), std::ranges::find_if(pairs, [](const Pair& pair) {
                          return pair.score < leastClusteredScore;
                        }));
  boost::disjoint_sets_with_storage<> sets(solutions);
  for (const auto& pair : close) {
    sets.union_set(pair.first, pair.second);
  }
  std::map<std::size_t, Cluster> byRoot;
  for (const auto& pair : close) {
    auto& cluster = byRoot[sets.find_set(pair.first)];
    cluster.lowest = std::min(cluster.lowest, pair.score);
    cluster.highest = std::max(cluster.highest, pair.score);
  }
  for (std::uint32_t solution = 0; solution < solutions; ++solution) {
    byRoot[sets.find_set(solution)].members.push_back(solution);
  }
  std::vector<Cluster> clusters;
  for (auto& [root, cluster] : byRoot) {
    if (cluster.members.size() > 2) {
      clusters.push_back(std::move(cluster));
    }
  }
  std::ranges::stable_sort(clusters, std::greater(), &Cluster::highest);
  return clusters;
}

}  // namespace grader::similar
