#include "grader/problems/inputs/described_reference.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "grader/kinds/kind.hpp"
#include "grader/problems/inputs/described_inputs.hpp"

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

/// How many cases a suite can afford when the teacher does not say.
std::size_t usualCaseCount(const Kind& kind, const Reference& rules) {
  return kind.startsProgramForEachCase() ? casesOfAProgram
                                         : std::clamp(answersIn(std::chrono::seconds(1), rules),
                                                      casesOfAProgram, mostUsualCases);
}

/// The smallest inputs, boundary values and a random sample, about `count` together; or one
/// group of all the inputs, if they are that few. Throws InputError if it finds none.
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

using std::chrono::milliseconds;

constexpr milliseconds timeForSmallInputs{2000};
constexpr milliseconds timeForSimplerInputs{500};
constexpr milliseconds timeForRandomInputs{5000};

constexpr std::size_t mostSmallInputs = 30'000;
/// A search that starts a process for each input never gets further.
constexpr std::size_t mostSmallInputsOfAProgram = 4000;
constexpr std::size_t fewestSimplerInputs = 24;
constexpr std::size_t bytesOfRandomInputs = 16U << 20U;

void moveInto(std::vector<std::string>& inputs, std::vector<std::string> more) {
  std::ranges::move(more, std::back_inserter(inputs));
}

class DescribedReference final : public Reference {
 public:
  DescribedReference(const Problem& problem, const Reference& rules)
      : problem_(problem),
        rules_(rules),
        inputs_(problem.inputs->inputs, problem.inputs->place, problem, rules) {
    for (const auto& group : problem.inputs->groups) {
      inputsOfGroups_.emplace_back(group.inputs, group.place, problem, rules);
    }
  }

  std::optional<std::string> whyInvalid(std::string_view input) const override {
    return rules_.whyInvalid(input);
  }
  bool isFair(std::string_view input) const override { return rules_.isFair(input); }
  std::string answer(std::string_view input) const override { return rules_.answer(input); }
  std::vector<std::string> answers(std::span<const std::string_view> inputs) const override {
    return rules_.answers(inputs);
  }
  std::chrono::microseconds costOfAnswer() const override { return rules_.costOfAnswer(); }
  bool alsoAccepts(std::string_view input, std::string_view candidate) const override {
    return rules_.alsoAccepts(input, candidate);
  }
  const Notation* notation() const override { return rules_.notation(); }

  std::vector<InputGroup> generate(std::uint64_t seed) const override {
    Random random(seed);
    const auto usualCount = usualCaseCount(*problem_.kind, rules_);
    const auto& described = problem_.inputs->groups;
    std::vector<InputGroup> groups;
    for (std::size_t i = 0; i < described.size(); ++i) {
      // A generator of its own, so that a change to one group leaves the others as they were.
      Random own(random.next());
      auto& group = groups.emplace_back(InputGroup{described[i].name, described[i].weight});
      const auto count = described[i].count.value_or(usualCount / 3);
      for (auto& part : usualGroups(inputsOfGroups_[i], count, own)) {
        moveInto(group.inputs, std::move(part.inputs));
      }
      group.inputs = simplestFirst(std::move(group.inputs));
    }
    std::ranges::move(rules_.generate(seed), std::back_inserter(groups));
    const bool hasGroups = !groups.empty() || !problem_.generatorFile.empty();
    return hasGroups ? groups : usualGroups(inputs_, usualCount, random);
  }

  std::vector<std::string> smallInputs() const override {
    // Rules may know better: which inputs are alike, or which look simplest.
    if (auto chosen = rules_.smallInputs(); !chosen.empty()) {
      return chosen;
    }
    const auto count = std::min(
        answersIn(timeForSmallInputs, rules_),
        problem_.kind->startsProgramForEachCase() ? mostSmallInputsOfAProgram : mostSmallInputs);
    return inputs_.shortest(count, count).texts;
  }

  std::vector<std::string> simplerInputs(std::string_view input) const override {
    const auto tries = std::max(fewestSimplerInputs, answersIn(timeForSimplerInputs, rules_));
    auto described = inputs_.simplerThan(input, tries);
    for (const auto& group : inputsOfGroups_) {
      if (!described) {
        described = group.simplerThan(input, tries);
      }
    }
    auto simpler = rules_.simplerInputs(input);
    if (described) {
      moveInto(simpler, std::move(*described));
    }
    return simpler;
  }

  std::vector<std::string> randomInputs(std::uint64_t seed, std::size_t count) const override {
    count = std::min(count, answersIn(timeForRandomInputs, rules_));
    auto inputs = rules_.randomInputs(seed, count / 2);
    Random random(seed);
    const Leaning spread;
    std::unordered_set<std::string> seen;
    moveInto(inputs, inputs_.sample(
                         random, {count - inputs.size(), bytesOfRandomInputs, {&spread, 1}}, seen));
    return inputs;
  }

 private:
  const Problem& problem_;
  const Reference& rules_;
  DescribedInputs inputs_;
  std::vector<DescribedInputs> inputsOfGroups_;
};

}  // namespace

std::unique_ptr<Reference> withDescribedInputs(const Problem& problem, const Reference& rules) {
  return std::make_unique<DescribedReference>(problem, rules);
}

}  // namespace grader
