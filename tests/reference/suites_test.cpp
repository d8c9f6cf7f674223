#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "grader/problems/inputs/parsing.hpp"
#include "tests/reference/problems.hpp"

namespace grader::reference {
namespace {

bool passesGroupWith(const Reference& rules, const InputGroup& group, const auto& solution) {
  return std::ranges::all_of(group.inputs, [&](const std::string& input) {
    return isRightAnswer(rules, input, solution(input));
  });
}

void expectNoFreePoints(const Reference& rules, const InputGroup& group) {
  ASSERT_FALSE(group.inputs.empty());
  const auto echo = [](const std::string& input) { return input; };
  const auto constant = [&](const std::string&) { return rules.answer(group.inputs.front()); };
  EXPECT_FALSE(passesGroupWith(rules, group, echo));
  EXPECT_FALSE(passesGroupWith(rules, group, constant));
}

void expectSoundSuite(const std::string& id, std::uint64_t seed) {
  std::set<std::string> names;
  std::set<std::string> inputs;
  double weight = 0;
  for (const InputGroup& group : rulesOf(id).generate(seed)) {
    SCOPED_TRACE(id + ", " + group.name + ", seed " + std::to_string(seed));
    EXPECT_TRUE(names.insert(group.name).second);
    expectNoFreePoints(rulesOf(id), group);
    weight += group.weight;
    for (const std::string& input : group.inputs) {
      ASSERT_TRUE(isFair(id, input));
      ASSERT_TRUE(inputs.insert(input).second) << input << " is there twice";
    }
  }
  EXPECT_EQ(weight, id == "mastermind" ? 8.5 : 9) << id;
}

TEST(Suites, AreSoundForAnySeed) {
  for (const std::string& id : problemIds()) {
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{1}, UINT64_MAX}) {
      expectSoundSuite(id, seed);
    }
  }
}

TEST(Suites, HoldEveryInputWhereThereAreFewAndChangeWithTheSeedElsewhere) {
  const std::map<std::string, std::size_t> exhaustive = {
      {"morra-cinese", 9}, {"pari-e-dispari", 36}, {"tris", 8533}};
  for (const std::string& id : problemIds()) {
    if (exhaustive.contains(id)) {
      EXPECT_EQ(suiteInputs(id).size(), exhaustive.at(id));
      EXPECT_EQ(rulesOf(id).smallInputs().size(), exhaustive.at(id));
    } else {
      EXPECT_NE(suiteInputs(id, 1), suiteInputs(id, 2)) << id;
    }
  }
}

TEST(Suites, StaySmallEnoughToReview) {
  const std::size_t perLine = std::string_view("      - {input: '', expect: ''}\n").size();
  std::size_t bytes = 0;
  for (const std::string& id : problemIds()) {
    for (const std::string& input : suiteInputs(id)) {
      bytes += perLine + input.size() + rulesOf(id).answer(input).size();
    }
  }
  EXPECT_LT(bytes, 2'500'000);
}

/// Replaces each digit with the place where it first occurs.
std::string patternOf(const std::string& digits) {
  std::string pattern;
  for (const char digit : digits) {
    pattern += digitFor(digits.find(digit));
  }
  return pattern;
}

TEST(Suites, MastermindScoresTheMethodsApartOnAllPatterns) {
  std::map<std::string, double> weights;
  std::map<std::string, std::set<std::string>> patterns;
  for (const InputGroup& group : rulesOf("mastermind").generate(1)) {
    const std::string method = split(group.inputs.at(0), '(')[0];
    weights[method] += group.weight;
    for (const std::string& call : group.inputs) {
      ASSERT_TRUE(call.starts_with(method)) << call << " is in " << group.name;
      if (digitsOf(call).size() == 8) {
        patterns[method].insert(patternOf(digitsOf(call)));
      }
    }
  }
  EXPECT_EQ(weights, (std::map<std::string, double>{{"contaStrike", 2.5}, {"contaBall", 6}}));
  EXPECT_EQ(patterns["contaStrike"].size(), 4140);
  EXPECT_EQ(patterns["contaBall"].size(), 4140);
}

TEST(Suites, Dice421HasEveryPairBothWaysRoundInFewLists) {
  const Words lists = suiteInputs("dice-421");
  std::set<std::pair<std::string, std::string>> pairs;
  std::set<std::size_t> lengths;
  for (const std::string& list : lists) {
    const Words rolls = split(list, ' ');
    lengths.insert(rolls.size());
    for (std::size_t second = 0; second < rolls.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        pairs.emplace(rolls[first], rolls[second]);
      }
    }
  }
  EXPECT_LE(lists.size(), 60);
  EXPECT_EQ(pairs.size(), 56 * 55);
  EXPECT_THAT(lengths, testing::IsSupersetOf({1U, 2U, 56U}));
}

/// FNV-1a, since std::hash differs between libraries.
std::uint64_t fingerprint(const Words& inputs) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char symbol : join(inputs, "\n")) {
    hash = (hash ^ static_cast<unsigned char>(symbol)) * 0x100000001b3U;
  }
  return hash;
}

// Update the fingerprint when a generator changes on purpose, never to suit a compiler.
TEST(Suites, ASeedGivesTheSameInputsEverywhere) {
  Words inputs;
  for (const std::string& id : problemIds()) {
    append(inputs, suiteInputs(id, 1));
    append(inputs, rulesOf(id).randomInputs(1, 100));
  }
  EXPECT_EQ(fingerprint(inputs), 9824828289181296639U);
}

TEST(Suites, NeedNoDescriptionOfTheInputs) {
  for (const auto& [id, rules] : builtins()) {
    Words inputs;
    for (const InputGroup& group : rules->generate(1)) {
      append(inputs, group.inputs);
    }
    EXPECT_EQ(inputs, suiteInputs(id)) << id;
  }
}

TEST(Suites, HoldOnlyInputsOfTheDescribedShape) {
  for (const std::string& id : problemIds()) {
    const Words inputs = suiteInputs(id);
    for (std::size_t i = 0; i < inputs.size(); i += inputs.size() / 500 + 1) {
      ASSERT_TRUE(parseAs(described(id).problem.inputs->inputs, inputs[i])) << id << inputs[i];
    }
  }
}

TEST(SmallInputs, AreFairFewAndShortestFirst) {
  for (const std::string& id : problemIds()) {
    const Words inputs = rulesOf(id).smallInputs();
    EXPECT_LE(inputs.size(), 30'000) << id;
    EXPECT_TRUE(std::ranges::is_sorted(inputs, {}, &std::string::size)) << id;
    for (const std::string& input : inputs) {
      ASSERT_TRUE(isFair(id, input));
    }
  }
  EXPECT_THAT(rulesOf("dadi").smallInputs(), testing::Contains("7/1/111"));
  EXPECT_EQ(rulesOf("dice-421").smallInputs().at(56 + 56 * 55 - 1), "666 665");
  EXPECT_EQ(rulesOf("tris").smallInputs().front(), ".........");
}

TEST(RandomInputs, AreFairAndRepeatable) {
  for (const std::string& id : problemIds()) {
    EXPECT_TRUE(rc::check(id, [&](std::uint64_t seed) {
      const Words inputs = rulesOf(id).randomInputs(seed, 20);
      RC_ASSERT(inputs.size() == (id == "morra-cinese" ? 9U : 20U));
      RC_ASSERT(inputs == rulesOf(id).randomInputs(seed, 20));
      for (const std::string& input : inputs) {
        RC_ASSERT(static_cast<bool>(isFair(id, input)));
      }
    }));
  }
}

}  // namespace
}  // namespace grader::reference
