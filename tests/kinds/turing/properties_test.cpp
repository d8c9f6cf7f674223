#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "tests/kinds/turing/machines.hpp"

namespace grader::turing {
namespace {

char anyOf(std::string_view characters) {
  return *rc::gen::elementOf(std::string(characters));
}

std::string anyText(std::string_view characters, std::size_t maxSize) {
  const auto size = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, maxSize + 1));
  return *rc::gen::container<std::string>(size, rc::gen::elementOf(std::string(characters)));
}

/// The definition of a Turing machine, with no thought for speed. Its blank is `-`.
struct NaiveMachine {
  struct Action {
    char next;
    char write;
    char move;
  };
  struct Run {
    bool halted = false;
    std::uint64_t steps = 0;
    std::string tape;
  };

  std::map<std::pair<char, char>, Action> rules;

  std::string text() const {
    std::string program;
    for (const auto& [when, then] : rules) {
      program += fmt::format("({},{},{},{},{})\n", when.first, when.second, then.next, then.write,
                             then.move);
    }
    return program;
  }

  Run run(const std::string& input, std::uint64_t limit) const {
    auto tape = std::string(limit + 1, '-') + input + std::string(limit + 1, '-');
    auto head = limit + 1;
    char state = '0';
    std::uint64_t steps = 0;
    for (; steps < limit && rules.contains({state, tape[head]}); ++steps) {
      const auto [next, write, move] = rules.at({state, tape[head]});
      state = next;
      tape[head] = write;
      head = head + (move == '>' ? 1 : 0) - (move == '<' ? 1 : 0);
    }
    return {!rules.contains({state, tape[head]}), steps,
            std::string(trimmed(replaced(tape, "-", " ")))};
  }
};

/// Nearly every rule is there, so that runs are long.
NaiveMachine anyMachine() {
  NaiveMachine machine;
  for (const char state : {'0', '1', '2'}) {
    for (const char symbol : {'A', 'B', '-'}) {
      if (anyOf("yyyyyyn") == 'y') {
        machine.rules[{state, symbol}] = {anyOf("012"), anyOf("AB-"), anyOf("<<>>>-")};
      }
    }
  }
  return machine;
}

TEST(TuringProperties, TheSimulatorAgreesWithANaiveOne) {
  EXPECT_TRUE(rc::check([] {
    const auto naive = anyMachine();
    const auto machine = compile(naive.text(), "m.tm");
    Simulator run(machine);
    for (const std::uint64_t limit : {0, 3, 17, 300}) {
      const auto input = anyText("AAABBB Z", 8);
      const auto expected = naive.run(replaced(input, " ", "-"), limit);
      run.start(input);
      run.runUntil(limit / 2);
      RC_ASSERT(run.runUntil(limit) == expected.halted);
      RC_ASSERT(run.steps() == expected.steps);
      RC_ASSERT(run.tape() == expected.tape);
    }
  }));
}

TEST(TuringProperties, ForEverIsSaidOnlyOfMachinesThatNeverHalt) {
  std::map<Failure, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const auto naive = anyMachine();
    const auto machine = compile(naive.text(), "m.tm");
    for (int i = 0; i < 10; ++i) {
      const auto input = anyText("AB--", 30);
      const bool halts = naive.run(input, 500).halted;
      // Small limits stop many machines that would halt a little later.
      for (const std::uint64_t limit : {2, 5, 12, 40}) {
        const auto failure = diagnose(machine, replaced(input, "-", " "), "", limit).failure;
        ++seen[failure];
        RC_ASSERT_FALSE(halts &&
                        (failure == Failure::RepeatsForEver || failure == Failure::RunsOffForEver));
      }
    }
  }));
  for (const auto kind : {Failure::RepeatsForEver, Failure::RunsOffForEver, Failure::OutOfSteps}) {
    EXPECT_GT(seen[kind], 0);
  }
}

std::vector<std::string> sortedRules(std::string_view program) {
  const auto machine = compile(program, "m.tm");
  std::vector<std::string> rules;
  for (std::size_t cell = 0; cell < machine.table.size(); ++cell) {
    if (machine.table[cell].defined) {
      rules.push_back(machine.ruleText(cell, machine.table[cell]));
    }
  }
  std::ranges::sort(rules);
  return rules;
}

TEST(TuringProperties, ClassesMeanTheirRulesWrittenOutInOrder) {
  EXPECT_TRUE(rc::check([] {
    const auto reads = anyText("abc-", 3) + "a";
    const auto states = anyText("xy-", 2) + "y";
    std::string writes;
    std::string plain;
    for (const char read : reads) {
      writes += anyOf("01-");
      for (const char state : states) {
        plain += fmt::format("(q{}z,{},r{},{},>)", state, read, state, writes.back());
      }
    }
    RC_ASSERT(sortedRules(fmt::format("(q{{{0}}}z, [{1}], r{{{0}}}, [{2}], >)", states, reads,
                                      writes)) == sortedRules(plain));
  }));
}

TEST(TuringProperties, AnyTextIsRefusedWithAPlaceOrReadsBackAsItIsPrinted) {
  int accepted = 0;
  EXPECT_TRUE(rc::check([&] {
    for (int i = 0; i < 10; ++i) {
      const auto field = [] { return anyText("aab0-..\\^[]{},#", 3) + "b"; };
      const auto program = fmt::format("({},{},{},b,>)", field(), field(), field());
      if (const auto refusal = refusalOf(program); !refusal.message.empty()) {
        RC_ASSERT(refusal.place.column >= 1U && refusal.place.column <= program.size());
      } else {
        const auto rules = sortedRules(program);
        RC_ASSERT(sortedRules(joined(rules, "\n")) == rules);
        ++accepted;
      }
    }
  }));
  EXPECT_GT(accepted, 0);
}

}  // namespace
}  // namespace grader::turing
