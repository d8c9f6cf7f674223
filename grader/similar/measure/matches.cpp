#include "grader/similar/measure/matches.hpp"

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "grader/similar/measure/passages.hpp"

namespace grader::similar {
namespace {

constexpr std::size_t shortestStretch = 8;

// A stretch is rare if its passages are so on average, or add up to enough.
constexpr double rareOnAverage = 0.2;
constexpr double rareInAll = 5;

// These keep the work small where a solution repeats itself without end.
constexpr std::size_t mostPlacesTried = 16;
constexpr std::size_t mostSymbolsMarked = 30'000;

/// They may overlap.
std::vector<Stretch> longestRuns(const Hashes& first, const Hashes& second) {
  const auto agree = [&](std::size_t one, std::size_t other) {
    return one < std::min(first.size(), mostSymbolsMarked) && other < second.size() &&
           first[one] == second[other] && first[one] != noPassage;
  };
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> places;
  for (std::size_t at = 0; at < second.size(); ++at) {
    if (auto& known = places[second[at]]; known.size() < mostPlacesTried) {
      known.push_back(at);
    }
  }
  std::vector<Stretch> runs;
  for (std::size_t one = 0; one < first.size(); ++one) {
    for (const auto other : places[first[one]]) {
      std::size_t count = 0;
      const bool startsHere = one == 0 || other == 0 || !agree(one - 1, other - 1);
      while (startsHere && agree(one + count, other + count)) {
        ++count;
      }
      if (count > 0) {
        runs.push_back({one, other, count + shortestStretch - 1});
      }
    }
  }
  std::ranges::stable_sort(runs, std::greater(), &Stretch::length);
  return runs;
}

bool isCommon(const Stretch& stretch, const Hashes& first, const Overlap& shapes) {
  const auto count = stretch.length - shortestStretch + 1;
  double sum = 0;
  for (std::size_t offset = 0; offset < count; ++offset) {
    sum += shapes.rarityOf(first[stretch.inFirst + offset]);
  }
  return sum < std::min(rareOnAverage * static_cast<double>(count), rareInAll);
}

std::vector<bool> givenSymbols(const Code& code) {
  std::vector<bool> given(code.symbols.size());
  std::transform(code.symbols.begin(), code.symbols.end(), given.begin(),
                 std::mem_fn(&Symbol::isGiven));
  return given;
}

}  // namespace

std::vector<Stretch> matchingStretches(const Code& first, const Code& second,
                                       const Overlap& shapes) {
  const auto ofFirst = shapesOfLength(first, shortestStretch);
  auto takenInFirst = givenSymbols(first);
  auto takenInSecond = givenSymbols(second);
  std::vector<Stretch> stretches;
  for (const auto& run : longestRuns(ofFirst, shapesOfLength(second, shortestStretch))) {
    for (std::size_t offset = 0; offset < run.length; ++offset) {
      Stretch part{run.inFirst + offset, run.inSecond + offset};
      for (; offset < run.length && !takenInFirst[run.inFirst + offset] &&
             !takenInSecond[run.inSecond + offset];
           ++offset) {
        ++part.length;
      }
      if (part.length >= shortestStretch) {
        const auto begin = [](auto& taken, std::size_t at) {
          return taken.begin() + static_cast<std::ptrdiff_t>(at);
        };
        std::fill_n(begin(takenInFirst, part.inFirst), part.length, true);
        std::fill_n(begin(takenInSecond, part.inSecond), part.length, true);
        part.isCommon = isCommon(part, ofFirst, shapes);
        stretches.push_back(part);
      }
    }
  }
  return stretches;
}

}  // namespace grader::similar
