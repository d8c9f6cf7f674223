#include "grader/problems/other_inputs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "grader/kinds/kind.hpp"
#include "grader/problems/inputs/described_inputs.hpp"

namespace grader {
namespace {

constexpr std::size_t fewestOutsideSuite = 60;
constexpr std::size_t bytesOfOutsideSuite = 4U << 20U;

std::size_t mostOutsideSuite(const Kind& kind) {
  if (kind.format() != nullptr) {
    return 20'000;
  }
  return kind.startsProgramForEachCase() ? 500 : 2000;
}

}  // namespace

bool hasOtherInputs(const CheckedSuite& suite) {
  const auto& problem = suite.problem();
  return suite.reference() != nullptr && (problem.inputs || problem.builtin != nullptr);
}

std::vector<std::string> otherInputs(const CheckedSuite& suite, std::uint64_t seed,
                                     std::chrono::milliseconds time,
                                     std::unordered_set<std::string> seen) {
  if (!hasOtherInputs(suite)) {
    return {};
  }
  const auto& reference = *suite.reference();
  const auto count = std::clamp(answersIn(time, reference), fewestOutsideSuite,
                                mostOutsideSuite(*suite.problem().kind));
  auto small = suite.smallInputs();
  auto random = reference.randomInputs(seed, count);
  std::vector<std::string> inputs;
  std::size_t bytes = 0;
  const auto takeNext = [&](std::vector<std::string>& from, std::size_t& next) {
    while (next < from.size() && inputs.size() < count) {
      auto& input = from[next++];
      const bool fits = bytes < bytesOfOutsideSuite || input.size() * count < bytesOfOutsideSuite;
      if (fits && seen.insert(input).second) {
        bytes += input.size();
        inputs.push_back(std::move(input));
        return;
      }
    }
  };
  std::size_t nextSmall = 0;
  std::size_t nextRandom = 0;
  while (inputs.size() < count && (nextSmall < small.size() || nextRandom < random.size())) {
    takeNext(small, nextSmall);
    takeNext(random, nextRandom);
    takeNext(random, nextRandom);
  }
  return inputs;
}

std::unordered_set<std::string> plainInputsOf(const CheckedSuite& suite) {
  std::unordered_set<std::string> inputs;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      if (test.isPlain) {
        inputs.insert(test.input);
      }
    }
  }
  return inputs;
}

}  // namespace grader
