#include <algorithm>
#include <cstdint>
#include <functional>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/reference/problems.hpp"

namespace grader::reference {
namespace {

struct Shrunk {
  std::string input;
  int runs = 0;
};

Shrunk shrinkGreedily(const std::string& id, const std::string& input,
                      const std::function<bool(const std::string&)>& fails) {
  Shrunk shrunk{input};
  while (true) {
    const Words simpler = rulesOf(id).simplerInputs(shrunk.input);
    const auto failing = std::ranges::find_if(simpler, [&](const std::string& candidate) {
      ++shrunk.runs;
      return fails(candidate);
    });
    if (failing == simpler.end()) {
      return shrunk;
    }
    shrunk.input = *failing;
  }
}

TEST(SimplerInputs, AreFairAndStrictlySimpler) {
  for (const std::string& id : problemIds()) {
    EXPECT_TRUE(rc::check(id, [&](std::uint64_t seed) {
      const std::string input = rulesOf(id).randomInputs(seed, 1).front();
      for (const std::string& simpler : rulesOf(id).simplerInputs(input)) {
        RC_ASSERT(static_cast<bool>(isFair(id, simpler)));
        RC_ASSERT(simpler.size() <= input.size());
        RC_ASSERT(simpler.size() < input.size() || simpler < input);
      }
    }));
  }
}

TEST(SimplerInputs, AreFairEvenWhenTheInputIsNot) {
  const Words simpler = rulesOf("black-jack").simplerInputs("AAAAAK");
  ASSERT_FALSE(simpler.empty());
  for (const std::string& hand : simpler) {
    EXPECT_TRUE(isFair("black-jack", hand));
  }
}

TEST(SimplerInputs, FindTheTwoRollsAtFaultInFewRuns) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Words rolls = Random(seed).shuffled(allMultisets("654321", 3));
    const Shrunk shrunk = shrinkGreedily("dice-421", join(rolls, " "), [](const std::string& list) {
      return list.find("222") != std::string::npos && list.find("654") != std::string::npos;
    });
    EXPECT_TRUE(shrunk.input == "222 654" || shrunk.input == "654 222") << seed;
    EXPECT_LE(shrunk.runs, 70) << seed;
  }
}

TEST(SimplerInputs, CutALongStakeToOneDigit) {
  const auto fails = [](const std::string& input) {
    const Words parts = split(input, '/');
    return countOf(parts[2], parts[1][0]) == 3 && countAnyOf(parts[0], "789") > 0;
  };
  EXPECT_EQ(shrinkGreedily("dadi", "100200300400500600900123/5/555", fails).input, "7/1/111");
}

TEST(SimplerInputs, LowerTheDiceWithoutTheStake) {
  EXPECT_EQ(std::ranges::count(rulesOf("dadi").simplerInputs("34/4/444"), "34/1/111"), 1);
}

TEST(SimplerInputs, RenameEveryCopyOfACardAtOnce) {
  const auto fails = [](const std::string& hand) { return mostCopies(hand) > 4; };
  EXPECT_EQ(shrinkGreedily("baro", "R3RR72R5R", fails).input, "11111");
}

TEST(SimplerInputs, ShortenBothMastermindArraysAtOnce) {
  const auto fails = [](const std::string& call) { return call.starts_with("contaStrike"); };
  EXPECT_EQ(shrinkGreedily("mastermind", "contaStrike([9,8,7,6,5,4],[1,2,3,4,5,6])", fails).input,
            "contaStrike([0,0,0,0],[0,0,0,0])");
}

}  // namespace
}  // namespace grader::reference
