#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/explain/case_sample.hpp"
#include "grader/explain/explainer.hpp"
#include "grader/explain/turing/change_search.hpp"
#include "grader/explain/turing/inspection.hpp"
#include "grader/explain/turing/rule_text.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/kinds/table.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::explain_turing {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using MachineLines = std::vector<std::string>;

/// Doubles a number in base 3, with the carry in the state.
MachineLines doubler() {
  return {"(0, [0..2], 0, [0..2], >)", "(0, -, carry0, -, <)  # at the end",
          "(carry0, [012], carry[001], [021], <)", "(carry1, [012], carry[011], [102], <)",
          "(carry1, -, done, 1, -)"};
}

std::string inBaseThree(int number) {
  return (number >= 3 ? inBaseThree(number / 3) : "") + std::to_string(number % 3);
}

std::string doublerWith(std::size_t line, const std::string& text, MachineLines all = doubler()) {
  all.at(line - 1) = text;
  return joined(all, "\n");
}

std::string withLineChanged(const std::string& text, const ChangedLine& change) {
  const auto all = lines(text);
  return doublerWith(change.number, change.text, {all.begin(), all.end()});
}

class MachineExplaining : public testing::Test {
 protected:
  static Group doublings() {
    Group group{.name = "all"};
    for (int number = 0; number < 30; ++number) {
      group.cases.push_back(
          {inBaseThree(number), kindNamed("turing")->checksFor(inBaseThree(2 * number))});
    }
    return group;
  }

  Evidence explained(const std::string& text, Depth depth) {
    const FailureExplainer explainer(depth, runners, toolchain);
    Tester tester{runners};
    tester.explainer = &explainer;
    return tester.test(suite, {{{"m.tm", text}}}, Feedback::Full);
  }

  std::string quickSuspect(const std::string& text) {
    const auto suspect = explained(text, Depth::Quick).suspect;
    return suspect ? fmt::format("{}: {}", suspect->line, suspect->why.text()) : "none";
  }

  /// The text with the repair's edits, made as a reader of the results would make them.
  std::string repaired(std::string text) {
    const auto repair = explained(text, Depth::Deep).repair;
    auto edits = repair ? repair->edits : std::vector<Edit>();
    std::ranges::sort(edits, std::greater(), &Edit::line);
    for (const auto& [file, line, before, after] : edits) {
      std::string old(lines(text).at(line - 1));
      text = withLineChanged(text, {line, old.replace(old.find(before), before.size(), after)});
    }
    return text;
  }

  bool isRight(const std::string& text) {
    return explained(text, Depth::None).passed == suite.caseCount();
  }

  static Problem doubling() {
    Problem made{.id = "double", .kind = kindNamed("turing"), .points = 1};
    made.limits.steps = 200;
    return made;
  }

  Problem problem = doubling();
  CheckedSuite suite{problem, {doublings()}, nullptr};
  sandbox::Sandbox sandbox{{}};
  Toolchain toolchain{sandbox};
  RunnerFactory runners = runnersOn(toolchain);
};

TEST_F(MachineExplaining, PointsAtTheRuleThatIsWrongAndNotAtTheLastOneUsed) {
  EXPECT_THAT(quickSuspect(doublerWith(3, "(carry0, [012], carry[001], [022], <)")),
              StartsWith("3: check this rule: with one of its fields changed"));
  EXPECT_THAT(quickSuspect(joined(doubler(), "\n") + "\n(carry0, 1, done, 1, -)"),
              StartsWith("6: check this rule: without it"));
  EXPECT_EQ(quickSuspect(doublerWith(2, "(0, -, carry0, -, <")), "2: expected ')' after the move");
}

TEST_F(MachineExplaining, PointsAtNothingWithoutEvidence) {
  EXPECT_EQ(quickSuspect("(0, [012], 0, 2, >)\n(0, -, done, 2, -)"), "none");
  EXPECT_EQ(quickSuspect("# Nothing yet"), "none");
  EXPECT_EQ(quickSuspect("<structure><type>turing</type></structure>"), "none");
}

TEST_F(MachineExplaining, SaysWhatIsWrongWithALineThatIsNoRule) {
  EXPECT_THAT(quickSuspect(doublerWith(2, "(0, - carry0, -, <)")), testing::EndsWith("has 4"));
  EXPECT_THAT(quickSuspect(doublerWith(2, "(0, -, a, b, -, <)")), testing::EndsWith("has 6"));
  EXPECT_THAT(quickSuspect("12 21\n" + joined(doubler(), "\n")),
              StartsWith("1: this line is not a rule: if it is a tape"));
}

TEST_F(MachineExplaining, KnowsATextbooksBlankAndFirstState) {
  const auto right = joined(doubler(), "\n");
  EXPECT_THAT(quickSuspect(replaced(right, "-,", "_,")), StartsWith("2: _ is a symbol like any"));
  EXPECT_EQ(quickSuspect(replaced(replaced(right, "(0,", "(q0,"), ", 0,", ", q0,")),
            "1: every machine starts in state 0, so that is what Q0 must be called");
  EXPECT_EQ(quickSuspect("(q0, [012], q0, _, >)"), "none");
}

TEST_F(MachineExplaining, NamesTheRulesOfALoop) {
  EXPECT_EQ(quickSuspect(doublerWith(5, "(carry1, -, carry1, 1, <)")),
            "5: the machine never halts: it repeats this rule for ever");

  const auto evidence = explained(
      "(0, [012], a, [012], >)\n(a, [012-], b, -, >)\n(b, [012-], a, -, <)", Depth::Quick);
  EXPECT_FALSE(evidence.suspect);
  ASSERT_THAT(evidence.warnings, testing::SizeIs(1));
  EXPECT_THAT(evidence.warnings[0].message.text(), HasSubstr("the rules on lines 2, 3 for ever"));
}

TEST_F(MachineExplaining, PointsAtTheOneRuleThatOnlyFailingCasesUse) {
  // Two fields of the second rule are wrong, so no one change bears it out.
  EXPECT_THAT(
      quickSuspect(doublerWith(3, "(carry0, [01], carry0, [02], <)\n(carry0, 2, carry0, 2, <)")),
      StartsWith("4: check this rule: of the cases tried, all that use it fail"));
}

TEST_F(MachineExplaining, SaysWhichRuleIsMissingAndThatThisQuotesACase) {
  const auto suspect = explained(doublerWith(5, ""), Depth::Quick).suspect;
  ASSERT_TRUE(suspect);
  EXPECT_EQ(suspect.value().line, 4);
  EXPECT_THAT(suspect.value().why.text(), HasSubstr("state CARRY1 needs one for symbol -"));
  EXPECT_TRUE(suspect.value().quotesHiddenCase);
}

TEST_F(MachineExplaining, RepairsAFieldInTheStudentsOwnSpelling) {
  for (const auto& [line, text] : std::vector<std::pair<std::size_t, std::string>>{
           {1, "(0, [0..2], 0, 1, >)"},
           {2, "(0, -, carry1, -, <)  # at the end"},
           {3, "(carry0, [012], done, [021], <)"},
           {3, "(carry0, 1, carry[001], [021], <)"},
           {4, "(carry1, [012], carry[011], 0, <)"},
           {4, "(cary1, [012], carry[011], [102], <)"}}) {
    EXPECT_EQ(replaced(repaired(doublerWith(line, text)), "0, [012], >", "0, [0..2], >"),
              joined(doubler(), "\n"));
  }
}

TEST_F(MachineExplaining, WorksOutAMissingRuleWithClasses) {
  EXPECT_THAT(repaired(doublerWith(3, "#")), HasSubstr("\n(carry0, [012], carry[001], [021], <)"));
}

TEST_F(MachineExplaining, WorksOutAMissingExceptionToARule) {
  auto withCatchAll = doubler();
  withCatchAll[0] = "(0, [012-], 0, [012-], >)";
  EXPECT_THAT(repaired(doublerWith(2, "#", withCatchAll)), HasSubstr("\n(0, -, carry0, -, <)"));
}

TEST_F(MachineExplaining, RepairsTwoRules) {
  auto wrongOnce = doubler();
  wrongOnce[4] = "(carry1, -, done, 2, -)";
  EXPECT_TRUE(
      isRight(repaired(doublerWith(3, "(carry0, [012], carry[001], [001], <)", wrongOnce))));
}

TEST_F(MachineExplaining, RepairsAFieldAndAMissingRuleTogether) {
  auto lackingOne = doubler();
  lackingOne.pop_back();
  EXPECT_TRUE(
      isRight(repaired(doublerWith(3, "(carry0, [012], carry[001], [001], <)", lackingOne))));
}

TEST_F(MachineExplaining, PrefersTwoSlipsToARuleThatMakesUpForThem) {
  const auto* right = "(0, 1, done, A, -)\n(0, 2, done, B, -)";
  Group letters{.name = "all"};
  letters.cases = {{"1", problem.kind->checksFor("A")}, {"2", problem.kind->checksFor("B")}};
  const CheckedSuite own(problem, {letters}, nullptr);
  const FailureExplainer explainer(Depth::Deep, runners, toolchain);
  Tester tester{runners};
  tester.explainer = &explainer;
  const auto swapped =
      replaced(replaced(right, "1, done, A", "1, done, B"), "2, done, B", "2, done, A");
  EXPECT_THAT(tester.test(own, {{{"m.tm", swapped}}}, Feedback::Full).repair.value().edits,
              testing::ElementsAre(Edit{"m.tm", 1, "B", "A"}, Edit{"m.tm", 2, "A", "B"}));
}

TEST_F(MachineExplaining, RepairsALineThatDoesNotParse) {
  for (const auto* line :
       {"(0, -, carry0, -, L)", "(0, - carry0, -, <)", "0, -, carry0, -, <)", "(0, -, carry0, -)",
        "(0, -, carry0, -, <) // turn", "(0; -, carry0, -, <)"}) {
    EXPECT_TRUE(isRight(repaired(doublerWith(2, line)))) << line;
  }
  EXPECT_TRUE(isRight(repaired(doublerWith(3, "(carry0, [012], carry[001], [02], <)"))));
  EXPECT_THAT(repaired("121\n" + joined(doubler(), "\n")), StartsWith("# 121\n"));
}

/// The search changes the table, and the student is given text: the two must agree.
TEST_F(MachineExplaining, AnyChangeOfAFieldIsWrittenAsItWasTriedAndCanBeUndone) {
  const auto text = joined(doubler(), "\n");
  RuleTable table(text, U"012.,^");
  const FieldVariants variants(table);
  const auto anyBelow = [](std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
  };
  std::size_t undone = 0;
  EXPECT_TRUE(rc::check([&] {
    const auto index = anyBelow(table.rules().size());
    const auto field = allFields.at(anyBelow(allFields.size()));
    RuleChange change{RuleChange::Sort::Field, index, table.rules()[index], field};
    const auto all = variants.of(change.rule, field, table.valuesOf(field));
    change.rule[field] = all.at(anyBelow(all.size()));
    const auto changed = withLineChanged(text, lineAfter(table, change));

    const auto rulesOf = [](const turing::Machine& machine) {
      std::set<std::string> rules;
      for (std::size_t cell = 0; cell < machine.table.size(); ++cell) {
        if (machine.table[cell].defined) {
          rules.insert(machine.ruleText(cell, machine.table[cell]));
        }
      }
      return rules;
    };
    RC_LOG() << changed;
    table.apply(change);
    const auto tried = rulesOf(table.machine());
    table.restore();
    RC_ASSERT(tried == rulesOf(turing::compile(changed, "")));

    if (const auto wrong = inspect(suite, changed, casesOf(suite))) {
      const auto found =
          ChangeSearch(wrong->trials, wrong->coverage).whole(10 * workPerMillisecond);
      RC_ASSERT_FALSE(found.empty());
      RC_ASSERT(isRight(withLineChanged(changed, lineAfter(wrong->table, found[0]))));
      ++undone;
    }
  }));
  EXPECT_GT(undone, 40);
}

TEST_F(MachineExplaining, StopsWhenItsWorkIsCounted) {
  const auto hopeless =
      inspect(suite, "(a{0..9}, [012], a{0..9}, 2, >)(0, 1, a1, 1, <)", casesOf(suite));
  ASSERT_TRUE(hopeless);
  EXPECT_TRUE(ChangeSearch(hopeless->trials, hopeless->coverage).whole(workPerMillisecond).empty());
  EXPECT_LT(hopeless->trials.work(), 2 * workPerMillisecond);
}

}  // namespace
}  // namespace grader::explain_turing
