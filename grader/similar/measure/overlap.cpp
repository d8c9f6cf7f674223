#include "grader/similar/measure/overlap.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace grader::similar {
namespace {

/// Pairing the holders of a passage takes the square of their number.
constexpr std::size_t mostHolders = 1000;

struct Holding {
  std::uint64_t passage;
  std::uint32_t solution;
};

/// By passage, and then by solution.
std::vector<Holding> holdingsIn(std::vector<Hashes> passages) {
  std::size_t count = 0;
  for (const auto& some : passages) {
    count += some.size();
  }
  std::vector<Holding> holdings;
  holdings.reserve(count);
  for (std::uint32_t solution = 0; solution < passages.size(); ++solution) {
    for (const auto passage : std::exchange(passages[solution], {})) {
      holdings.push_back({passage, solution});
    }
  }
  std::sort(holdings.begin(), holdings.end(), [](const Holding& one, const Holding& other) {
    return one.passage != other.passage ? one.passage < other.passage
                                        : one.solution < other.solution;
  });
  return holdings;
}

}  // namespace

double rarity(std::size_t holders, std::size_t all) {
  if (holders > mostHolders) {
    return 0;
  }
  const auto most = static_cast<double>(all + 1);
  const auto others = static_cast<double>(std::max<std::size_t>(holders, 2) - 1);
  // Squared, as the inverse document frequency is in a cosine.
  return std::pow(std::log(most / others) / std::log(most), 2);
}

Overlap::Overlap(std::vector<Hashes> passages, double little)
    : little_(little), weights_(passages.size()), sharedBy_(passages.size()) {
  const auto holdings = holdingsIn(std::move(passages));
  std::map<std::vector<std::uint32_t>, double> weightByHolders;
  std::vector<std::uint32_t> holders;
  for (std::size_t at = 0; at < holdings.size(); ++at) {
    holders.push_back(holdings[at].solution);
    if (at + 1 < holdings.size() && holdings[at + 1].passage == holdings[at].passage) {
      continue;
    }
    const auto weight = rarity(holders.size(), weights_.size());
    for (const auto holder : holders) {
      weights_[holder] += weight;
    }
    if (holders.size() > 1 && weight > 0) {
      weightByHolders[holders] += weight;
    }
    if (weight < 1) {
      rarities_.emplace_back(holdings[at].passage, weight);
    }
    holders.clear();
  }
  while (!weightByHolders.empty()) {
    const auto node = weightByHolders.extract(weightByHolders.begin());
    for (const auto holder : node.key()) {
      sharedBy_[holder].push_back(static_cast<std::uint32_t>(shared_.size()));
    }
    shared_.push_back({std::move(node.key()), node.mapped()});
  }
}

double Overlap::rarityOf(std::uint64_t passage) const {
  const auto found = std::ranges::lower_bound(rarities_, std::pair(passage, 0.0));
  return found != rarities_.end() && found->first == passage ? found->second : 1;
}

std::vector<double> Overlap::likenessToEarlier(std::size_t solution) const {
  std::vector<double> likeness(solution);
  for (const auto index : sharedBy_[solution]) {
    const auto weight = shared_[index].weight;
    for (const auto* holder = shared_[index].holders.data(); *holder < solution; ++holder) {
      likeness[*holder] += weight;
    }
  }
  for (std::size_t other = 0; other < solution; ++other) {
    likeness[other] /= std::sqrt(weights_[solution] * weights_[other] + little_ * little_);
  }
  return likeness;
}

}  // namespace grader::similar
