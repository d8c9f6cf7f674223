#include "grader/problems/inputs/described_groups.hpp"

#include <algorithm>
#include <array>

namespace grader {
namespace {

constexpr std::size_t casesOfAProgram = 60;
constexpr std::size_t mostUsualCases = 2000;
constexpr std::size_t bytesOfASample = 1U << 20U;

constexpr std::array<Leaning, 5> boundaryLeanings{{{Lean::Highest, Lean::Highest},
                                                   {Lean::Lowest, Lean::Lowest},
                                                   {Lean::Lowest, Lean::Highest},
                                                   {Lean::Highest, Lean::Lowest},
                                                   {Lean::Edges, Lean::Edges}}};

/// Boundary inputs may use up their bytes on lists of equal values, so one long list is certain.
constexpr std::array<Leaning, 2> sampleLeanings{{{Lean::Highest, Lean::Even}, {}}};

}  // namespace

std::size_t usualCaseCount(const Kind& kind, const Reference& rules) {
  return kind.startsProgramForEachCase() ? casesOfAProgram
                                         : std::clamp(answersIn(std::chrono::seconds(1), rules),
                                                      casesOfAProgram, mostUsualCases);
}

std::vector<InputGroup> usualGroups(const DescribedInputs& inputs, std::size_t count,
                                    Random& random) {
  std::vector<InputGroup> groups;
  if (auto all = inputs.all(count)) {
    groups.push_back({"all inputs", 1, std::move(*all)});
  } else {
    auto small = inputs.shortest(count / 4, 2 * count + 100).texts;
    std::unordered_set<std::string> seen(small.begin(), small.end());
    auto edges = inputs.sample(random, {(count + 2) / 4, bytesOfASample, boundaryLeanings}, seen);
    const auto rest = count - small.size() - edges.size();
    auto others = inputs.sample(random, {rest, bytesOfASample, sampleLeanings}, seen);
    groups.push_back({"small", 1, std::move(small)});
    groups.push_back({"boundaries", 1, simplestFirst(std::move(edges))});
    groups.push_back({"random", 1, simplestFirst(std::move(others))});
  }
  std::erase_if(groups, [](const InputGroup& group) { return group.inputs.empty(); });
  if (groups.empty()) {
    throw InputError(Message("no valid input was found among those described here"),
                     inputs.place());
  }
  return groups;
}

}  // namespace grader
