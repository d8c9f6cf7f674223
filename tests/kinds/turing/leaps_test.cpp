#include "grader/kinds/turing/machine/leaps.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {
namespace {

/// Every state has a rule for every symbol, give or take one, so that runs are long.
std::string randomBusyProgram() {
  const auto states = *rc::gen::resize(100, rc::gen::inRange(1, 6));
  const auto pick = [](std::string_view choices) {
    return *rc::gen::elementOf(std::string(choices));
  };
  std::string program;
  for (const char state : std::string_view("012345").substr(0, states)) {
    for (const char symbol : {'-', 'A', 'B'}) {
      program += {'(',           state,       ',',
                  symbol,        ',',         pick(std::string_view("012345").substr(0, states)),
                  ',',           pick("-AB"), ',',
                  pick("<><>-"), ')',         '\n'};
    }
  }
  return *rc::gen::arbitrary<bool>() ? program : program.substr(0, program.rfind('('));
}

TEST(Leaps, EndWhereSingleStepsDo) {
  EXPECT_TRUE(rc::check([] {
    const auto machine = compile(randomBusyProgram(), "busy.tm");
    Simulator leaping(machine);
    Simulator stepping(machine);
    for (const auto* input : {"", "ABBABABBBAABABAABBBBBBABAAAAABABBABAB", "A?B"}) {
      const auto limit = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(2000, 12'000));
      leaping.start(input);
      stepping.start(input);
      while (stepping.steps() < limit && !stepping.runUntil(stepping.steps() + 1)) {
      }
      RC_ASSERT(leaping.runUntil(limit) == stepping.halted());
      RC_ASSERT(leaping.steps() == stepping.steps());
      RC_ASSERT(leaping.tape() == stepping.tape());
      RC_ASSERT(leaping.head() == stepping.head());
      RC_ASSERT(leaping.state() == stepping.state());
    }
  }));
}

TEST(Leaps, CountTheFiveStateBusyBeaverExactly) {
  const auto machine = compile(R"(
      (0, -, B, 1, >) (0, 1, C, 1, <) (B, -, C, 1, >) (B, 1, B, 1, >) (C, -, D, 1, >)
      (C, 1, E, -, <) (D, -, 0, 1, <) (D, 1, D, 1, <) (E, -, H, 1, >) (E, 1, 0, -, <))",
                               "beaver.tm");
  Simulator run(machine);
  run.start("");
  EXPECT_FALSE(run.runUntil(47'176'869));
  EXPECT_TRUE(run.runUntil(50'000'000));
  EXPECT_EQ(run.steps(), 47'176'870);
  EXPECT_EQ(std::ranges::count(run.tape(), '1'), 4098);
}

TEST(Leaps, AreForgottenWhenAMutatedTableIsRun) {
  auto machine = compile("(0, -, 0, A, >) (0, B, 0, B, >)", "fill.tm");
  Simulator run(machine);
  run.start("");
  run.runUntil(5000);
  machine.table[Machine::blankSymbol].write = machine.symbolFor('B');
  run.start("");
  run.runUntil(5000);
  EXPECT_EQ(run.tape(), std::string(5000, 'B'));
}

}  // namespace
}  // namespace grader::turing
