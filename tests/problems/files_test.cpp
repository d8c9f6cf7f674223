#include <gmock/gmock.h>

#include "grader/collect/matching/submission_file.hpp"
#include "grader/problems/checked_suite.hpp"
#include "grader/problems/problem_file.hpp"
#include "grader/problems/suite_file.hpp"
#include "reference/builtin.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

namespace grader {
namespace {

Problem problemFrom(const std::string& text) {
  const test::Scratch folder;
  folder.write("sum/problem.yaml", text);
  return loadProblem(folder / "sum", reference::builtins());
}

TEST(ProblemFile, ReadsUnitsAndKeepsNamesAsText) {
  const auto problem = problemFrom(
      "title: 007\nkind: Turing\npoints: 2.5\naliases: [010, NO]\n"
      "limits: {time: 1.5 s, memory: 64MiB, output: 2kB, steps: 010}");
  EXPECT_EQ(problem.id, "sum");
  EXPECT_EQ(problem.title, "007");
  EXPECT_EQ(problem.kind->name(), "turing");
  EXPECT_EQ(problem.points, 2.5);
  EXPECT_THAT(problem.aliases, testing::ElementsAre("010", "NO"));
  EXPECT_EQ(problem.limits.time.count(), 1500);
  EXPECT_EQ(problem.limits.memory.count, 64 * 1024 * 1024);
  EXPECT_EQ(problem.limits.output.count, 2000);
  EXPECT_EQ(problem.limits.steps, 10);
}

TEST(ProblemFile, IsRefusedWithLineAndCause) {
  const std::string sound = "title: Sum\nkind: program\npoints: 10\n";
  const test::Examples examples{
      {sound + "limts: {}", "4:1: unknown key 'limts'; did you mean 'limits'?"},
      {sound + "limits: {tme: 1s}", "4:10: unknown key 'tme'; did you mean 'time'?"},
      {sound + "limits: {time:1s}", "4:10: expected a space after the colon"},
      {sound + "points: 5", "4:1: duplicate key 'points'; it is first given on line 3"},
      {"title: \"Sum\nkind: program\npoints: 10", "1:8: this quote is not closed"},
      {"title: Sum\nkind: program", "1:1: the key 'points' is missing"},
      {"title: Sum\nkind: touring", "2:7: unknown kind 'touring'; did you mean 'turing'?"},
      {"title: Sum\nkind: program\npoints: 2,5",
       "3:9: expected a number such as 10 or 2.5, found '2,5'"},
      {"title: Sum\nkind: program\npoints: -1",
       "3:9: expected a number such as 10 or 2.5, found '-1'"},
      {sound + "limits: {time: 1}",
       "4:16: expected a number and a unit, such as 500ms or 2s, found '1'"},
      {sound + "class: Sum",
       "4:1: 'class' is only for problems of kind function, snippet, unit-tests"},
      {"title: Sum\nkind: turing\npoints: 1\ncompare: exact",
       "4:1: 'compare' cannot be used here: tapes are compared exactly"},
      {sound + "limits: {steps: 0}", "4:17: expected at least one step"},
      {sound + "reference: sum.py", "4:12: there is no file 'sum.py' in this folder"},
      {sound + "reference: builtin:scoppa",
       "4:12: unknown reference 'scoppa'; did you mean 'scopa'?"},
  };
  for (const auto& example : examples) {
    EXPECT_EQ(test::refusal([&] { problemFrom(example.first); }), "problem.yaml:" + example.second);
  }
}

TEST(SuiteFile, HasTheDocumentedDefaults) {
  const auto suite = parseSuite(R"(groups:
  - name: examples
    visible: true
    weight: 0.5
    cases: [{input: "1 2", expect: "3"}]
  - name: more
    cases:
      - {input: "007 -7"}
)",
                                "tests.yaml", test::problemOfKind("program"));
  ASSERT_EQ(suite.groups.size(), 2);
  EXPECT_TRUE(suite.groups[0].visible);
  EXPECT_EQ(suite.groups[0].weight, 0.5);
  EXPECT_EQ(suite.groups[0].cases.at(0).expected(), "3");
  EXPECT_FALSE(suite.groups[1].visible);
  EXPECT_EQ(suite.groups[1].weight, 1);
  EXPECT_EQ(suite.groups[1].cases.at(0).input, "007 -7");
  EXPECT_EQ(suite.groups[1].cases.at(0).checks.size(), 0);
}

TEST(SuiteFile, TapesSurviveBeingWrittenAndRead) {
  for (const std::string tape :
       {"00", "010", "NO", "~", "NULL", "#", "A. #..#X", "-", "\\\"", ""}) {
    const Suite written{7, {{.name = tape, .weight = 1.5, .cases = {{tape, {{"tape", tape}}}}}}};
    const auto problem = test::problemOfKind("turing");
    const auto read = parseSuite(suiteText(written, *problem.kind), "generated.yaml", problem);
    EXPECT_EQ(read.groups.at(0).cases.at(0).input, tape);
    EXPECT_EQ(read.groups.at(0).cases.at(0).expected(), tape);
    EXPECT_EQ(suiteText(read, *problem.kind), suiteText(written, *problem.kind));
  }
}

std::string refusalOfDadiSuite(const std::string& text, bool withReference = true) {
  const Problem dadi = test::problemOfKind("turing");
  return test::refusal([&] {
    const CheckedSuite suite(dadi, parseSuite(text, "tests.yaml", dadi).groups,
                             withReference ? reference::builtins().at("dadi") : nullptr);
  });
}

TEST(SuiteFile, IsRefusedWithLineAndCause) {
  const std::string sound = "groups:\n  - name: g\n    cases:\n      - {input: 1/1/111}\n";
  const test::Examples examples{
      {sound + "      - {input: 7/1/111, expect: 11}",
       "5: this case expects '11', but for the input '7/1/111' the reference says '21'"},
      {sound + "      - {input: 1/1/111, expected: 3}",
       "5:26: unknown key 'expected'; did you mean 'expect'?"},
      {sound + "      - {input: 1/1/111, input: 2/1/111}",
       "5:26: duplicate key 'input'; it is first given on line 5"},
      {sound + "      - {input: \"1/1/111}\n      - {input: \"2/1/111\"}",
       "5:17: this quote is not closed"},
      {sound + "      - {expect: 3}", "5:9: the key 'input' is missing"},
      {sound + "      - 1/1/111", "5:9: expected 'key: value' entries"},
      {sound + "    visible: maybe", "5:14: expected true or false, found 'maybe'"},
      {sound + "    weight: 0", "2: every group has weight 0, so no points could be earned"},
      {sound + "  - {name: h, cases: []}",
       "5:22: expected at least one case: an empty group would give its points away"},
      {sound + "  - {name: g, cases: [{input: 2/1/111}]}",
       "5: there is already a group named 'g', at tests.yaml:2"},
  };
  for (const auto& [text, refusal] : examples) {
    EXPECT_EQ(refusalOfDadiSuite(text), "tests.yaml:" + refusal);
  }
  EXPECT_EQ(refusalOfDadiSuite(sound), "accepted");
  EXPECT_EQ(refusalOfDadiSuite(sound, false),
            "tests.yaml:4: this case has no 'expect', and the problem has no reference");
  EXPECT_THAT(refusalOfDadiSuite(sound + "      - {input: 1/7/111}"),
              testing::StartsWith("tests.yaml:5: the input '1/7/111' is not valid: "));
}

TEST(SubmissionFile, GivesNameNotesAndOptions) {
  const auto declaration = parseSubmissionFile(
      "name: Ada D'Esempio\nnotes: NO\noptions:\n  421: {format: json-lists}\n", "submission.yaml");
  EXPECT_EQ(declaration.name, "Ada D'Esempio");
  EXPECT_EQ(declaration.notes, "NO");
  EXPECT_EQ(declaration.options.at("421").options, (Options{{"format", "json-lists"}}));
}

}  // namespace
}  // namespace grader
