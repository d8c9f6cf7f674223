#include "grader/kinds/turing/machine/limits.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "grader/base/text/unicode.hpp"
#include "tests/kinds/turing/machines.hpp"

namespace grader::turing {
namespace {

/// `count` copies of a rule, with {0} as its number and {1} as the next.
std::string numbered(std::string_view rule, int count) {
  std::string program;
  for (int i = 0; i < count; ++i) {
    program += fmt::format(fmt::runtime(rule), i, i + 1);
  }
  return program;
}

std::string ideographs(char32_t first, std::size_t count) {
  std::u32string symbols;
  while (symbols.size() < count) {
    symbols += static_cast<char32_t>(U'\U00020000' + first + symbols.size());
  }
  return toUtf8(symbols);
}

TEST(TuringLimits, AShortProgramExpandsToTwentyThousandRules) {
  // Each line moves on to the next, carrying one of 20 letters over any of 10 digits.
  const auto program = numbered("({0}[A..T], {{0..9}}, {1}[A..T], [A..T], >)\n", 100);
  EXPECT_EQ(compile(program, "m.tm").ruleCount(), 20'000);
  EXPECT_EQ(lastTape(program + "(0,7,0G,7,-)", std::string(101, '7')), std::string(100, 'G') + "7");
}

TEST(TuringLimits, ATwoMegabyteMachineRuns) {
  const auto program = numbered("({0}, [0..9A..Z-], {1}, X, >)\n", 60'000);
  ASSERT_GT(program.size(), 2'000'000);
  EXPECT_EQ(lastTape(program, "1"), std::string(60'000, 'X'));
}

TEST(TuringLimits, ATapeThatOutgrowsItsLimitStopsTheRun) {
  const auto machine = compile("(0, -, 0, A, >)", "m.tm");
  Simulator run(machine);
  run.start("");
  EXPECT_THROW(run.runUntil(10 * maxTapeCells), DiagnosticError);
  EXPECT_GT(run.steps(), maxTapeCells);
}

TEST(TuringLimits, RefusesALargerFile) {
  EXPECT_EQ(refusalOf(std::string(maxProgramBytes + 1, '#')).message.text(),
            "has 8388609 bytes; the limit is 8388608");
}

TEST(TuringLimits, RefusesTooManyRulesAtTheLineThatPassesTheLimit) {
  // 67 * 67 * 67 rules a line.
  const auto refusal = refusalOf(numbered("([^], {{^}}, 0, ^, >)\n", 100));
  EXPECT_EQ(refusal.message.text(), "expected at most 20000000 rules once classes are expanded");
  EXPECT_EQ(refusal.place.line, maxExpandedRules / 300'763 + 1);
}

TEST(TuringLimits, RefusesTooManySymbols) {
  EXPECT_EQ(refusalOf("(0," + std::string(maxSymbols + 1, 'a') + ",0,a,>)").message.text(),
            "expected at most 60000 symbols in a class");
  const auto half = maxSymbols / 2 + 1;
  EXPECT_EQ(refusalOf(fmt::format("(0,{},0,{},>)", ideographs(0, half), ideographs(half, half)))
                .message.text(),
            "expected at most 60000 different symbols");
}

TEST(TuringLimits, RefusesTooManyStatesOrTooLongNames) {
  const auto wide = "(0," + ideographs(0, 50'000) + ",0,a,>)" + numbered("({0},a,{1},a,>)", 400);
  const auto verbose = "(" + std::string(300'000, 'q') + "[^],a,0,a,>)";
  for (const auto& program : {wide, verbose}) {
    EXPECT_EQ(refusalOf(program).message.text(),
              "expected a smaller machine: it has too many states");
  }
}

}  // namespace
}  // namespace grader::turing
