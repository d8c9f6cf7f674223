#include "grader/kinds/turing/machine/mutation.hpp"

#include <gmock/gmock.h>

namespace grader::turing {
namespace {

TEST(Mutation, DropsEachRuleAndChangesItsSymbolMoveAndNextState) {
  const auto machine = compile("(0,a,1,b,>)", "m.tm");
  std::vector<std::string> descriptions;
  for (const auto& mutant : mutantsOf(machine)) {
    descriptions.push_back(describe(machine, mutant));
  }
  const std::string rule = "line 1: (0, A, 1, B, >) ";
  EXPECT_THAT(descriptions,
              testing::UnorderedElementsAre(
                  rule + "dropped", rule + "changed to (0, A, 1, A, >)",
                  rule + "changed to (0, A, 1, -, >)", rule + "changed to (0, A, 1, B, <)",
                  rule + "changed to (0, A, 1, B, -)", rule + "changed to (0, A, 0, B, >)"));
}

TEST(Mutation, AHugeMachineGetsSomeMutantsOfEveryRule) {
  const auto machine = compile("(a[^],{^},b[^],{^},>)(b[^],{^},a[^],{^},<)", "m.tm");
  std::vector<std::size_t> counts(machine.table.size());
  for (const auto& [cell, replacement] : mutantsOf(machine)) {
    ASSERT_NE(replacement, machine.table[cell]);
    ++counts[cell];
  }
  const auto isFew = [](std::size_t count) { return count >= 5 && count <= 20; };
  EXPECT_EQ(std::ranges::count_if(counts, isFew), machine.ruleCount());
}

TEST(Mutation, KnowsWhichInputsUseEachRule) {
  const auto machine = compile("(0,[abc],0,-,>)", "m.tm");
  const auto uses = usesOfCells(machine, {"aa", "b", "ba"}, 100);
  EXPECT_THAT(uses[machine.symbolFor('A')], testing::ElementsAre(0, 2));
  EXPECT_THAT(uses[machine.symbolFor('B')], testing::ElementsAre(1, 2));
  EXPECT_THAT(uses[machine.symbolFor('C')], testing::IsEmpty());
}

}  // namespace
}  // namespace grader::turing
