#include "grader/report/summary/findings.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/like_warnings.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "tests/support/explained_class.hpp"

namespace grader::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

std::string checked(const Results& results, std::size_t student = 1) {
  return feedback(results.problems[0], results.students[student].problems.at("twos"),
                  results.presentation, Palette());
}

/// Her page, which Moodle gets too, `check` and JUnit.
std::vector<std::string> toldToBice(const Results& results) {
  return {studentPage(results, results.students[1]), checked(results), junitXml(results)};
}

std::string leadOf(const Grade& grade) {
  return leadLine(findingsOf(grade, {}), Wording());
}

TEST(Lead, IsTheSuspectElseTheDifferenceElseTheCause) {
  auto grade = explainedGrade();
  auto& failure = grade.evidence.counterexample.value();
  failure.explanation = {Message("exited with code 1")};
  EXPECT_EQ(leadOf(grade), "sum.c:61: prints SECRET wrongly");
  grade.evidence.suspect.reset();
  EXPECT_EQ(leadOf(grade), "only the spacing of SECRET differs");
  failure.difference.reset();
  EXPECT_EQ(leadOf(grade), "exited with code 1");
  failure.explanation = {Message("halted; this was the last rule used"), {"sum.c", 61}};
  EXPECT_EQ(leadOf(grade), "halted");
  failure.explanation.reset();
  EXPECT_EQ(leadOf(grade), "the answer is not the expected one");
  EXPECT_EQ(leadOf(acceptedGrade(1, 1)), "");
}

TEST(Check, ShowsTheLineTheDiffAndWhatToPaste) {
  EXPECT_EQ(checked(explainedClass()), R"(twos: wrong-answer, 2.5 of 10 points (1 of 5 cases pass)

sum.c:61: prints SECRET wrongly
  return m % n;

A small change at sum.c:61 makes every case pass.
--show-repairs shows the change.

  ✓  examples    1/1  2.5 of 2.5
  ✗  long tapes  0/4    0 of 7.5

Smallest failing case found:
  input     SECRET in
  expected  one
            two
  got       one
            two

First difference (- got, + expected):
    900  same
  - 901  SECRET ·sum
  + 901  SECRET sum
    902  last

only the spacing of SECRET differs

To try it yourself:
sum('SECRET')
)");
}

TEST(Findings, ASnippetIsNotShownTwice) {
  EXPECT_EQ(pasteOf({.input = "f(1)\n", .paste = "f(1)"}), "");
  EXPECT_EQ(pasteOf({.input = "[1]", .paste = "f(1)"}), "f(1)");
}

TEST(Findings, WhatWasPrintedBeforeACrashIsShown) {
  auto results = explainedClass();
  results.students[1].problems["twos"].evidence.counterexample = {
      .expected = "done", .got = "halfway", .verdict = Verdict::RuntimeError};
  EXPECT_THAT(checked(results), HasSubstr("printed so far  halfway"));
}

TEST(Findings, AHiddenCaseLeavesOnlyItsLine) {
  auto results = explainedClass();
  EXPECT_THAT(toldToBice(results), Each(HasSubstr("prints SECRET wrongly")));
  results.presentation.hideCounterexamples = true;
  EXPECT_THAT(toldToBice(results),
              Each(AllOf(Not(HasSubstr("SECRET")), HasSubstr("a mistake on this line"),
                         HasSubstr("return m % n;"))));

  auto& suspect = results.students[1].problems["twos"].evidence.suspect;
  suspect = {"sum.c", 61, Message("divides by zero")};
  EXPECT_THAT(toldToBice(results), Each(HasSubstr("divides by zero")));
  suspect.reset();
  EXPECT_THAT(toldToBice(results),
              Each(AllOf(Not(HasSubstr("SECRET")), HasSubstr("is not the expected one"))));
}

TEST(Findings, TheRepairIsTheTeachersUnlessShown) {
  auto results = explainedClass();
  const auto edit = HasSubstr("sum.c:61: `return m % n;` → `return n % m;`");
  EXPECT_THAT(problemPage(results, results.problems[0]), edit);
  EXPECT_THAT(classPage(results), edit);
  EXPECT_THAT(problemsOverview(results, Palette()), HasSubstr("1 student  `return m % n;`"));

  const auto change = HasSubstr("With this change");
  EXPECT_THAT(toldToBice(results), Each(AllOf(Not(change), Not(HasSubstr("n % m")))));
  results.presentation.showRepairs = true;
  EXPECT_THAT(toldToBice(results), Each(change));
  EXPECT_THAT(checked(results),
              AllOf(HasSubstr("+ 61    return n % m;"), Not(HasSubstr("--show"))));
}

TEST(Findings, ARepairThatSpellsOutAHiddenCaseLeavesOnlyItsLine) {
  auto results = explainedClass();
  results.presentation = {.hideCounterexamples = true, .showRepairs = true};
  EXPECT_THAT(toldToBice(results), Each(HasSubstr("With this change")));
  results.students[1].problems["twos"].evidence.repair = {
      {{"sum.c", 61, "m % n", "\"\\nSECRET\""}}};
  EXPECT_THAT(toldToBice(results),
              Each(AllOf(Not(HasSubstr("SECRET")), HasSubstr("A small change at sum.c:61"))));
  EXPECT_THAT(checked(results), Not(HasSubstr("--show-repairs")));
}

TEST(Findings, EditsAreSaidWithEnoughOfTheirLine) {
  const auto said = [](const char* line, const char* before, const char* after) {
    return editsRemark(
        {.repair = Repair{{{"a.py", 1, before, after}}}, .sources = {{"a.py", line}}}, Wording());
  };
  EXPECT_EQ(said("  x = 0", "x = 0", ""), "remove `x = 0`");
  EXPECT_EQ(said("    return", "    return", "return"), "change the indentation or spacing");
  EXPECT_EQ(said("a = 1", "1", "1\nb = 2"), "add `b = 2`");
  EXPECT_EQ(said("  range(1, n)", "1", "0"), "`range(1, n)` → `range(0, n)`");
  EXPECT_EQ(
      said("a_very_long_name_indeed + another_long_one < n and_a_tail_that_is_long_too_by_far", "<",
           "<="),
      "`… + another_long_one < n …` → `… + another_long_one <= n …`");
}

TEST(Findings, TheTeacherIsToldTheCauseOfAFailureWithNoSuspect) {
  auto results = explainedClass();
  results.presentation.hideCounterexamples = true;
  results.students[1].problems["twos"].evidence.suspect.reset();
  const auto page = problemPage(results, results.problems[0]);
  EXPECT_THAT(page.substr(page.find("id=\"suspects\"")),
              HasSubstr("the spacing of SECRET differs"));
}

TEST(Findings, AMistakeIsHeadedByTheReasonThatItsStudentsShare) {
  auto results = explainedClass();
  EXPECT_THAT(problemPage(results, results.problems[0]), HasSubstr("<h3>prints SECRET wrongly"));
  results.problems[0].mistakes[0].students.emplace_back("dino");
  EXPECT_THAT(problemPage(results, results.problems[0]), HasSubstr("<h3>With this change"));
}

TEST(Examples, AreInTheFormatThatTheSolutionChose) {
  auto results = explainedClass();
  EXPECT_THAT(studentPage(results, results.students[1]), HasSubstr("<samp>3 4</samp>"));
  results.students[1].problems["twos"].evidence.examples = {{"[3,4]", "seven"}};
  EXPECT_THAT(studentPage(results, results.students[1]),
              AllOf(HasSubstr("<samp>[3,4]</samp>"), Not(HasSubstr("<samp>3 4</samp>"))));
}

TEST(LikeWarnings, BecomeOneWhenThereAreMany) {
  std::vector<Diagnostic> warnings;
  for (std::size_t line = 1; line <= 3; ++line) {
    warnings.push_back({Message("no rule leads to state {}", line), {"a.tm", line}});
  }
  warnings.push_back({Message("no rule leads to state {}", "B"), {"b.tm", 1}});
  EXPECT_THAT(withLikeWarningsJoined(warnings, Wording()), testing::SizeIs(4));
  warnings.push_back({Message("no rule leads to state {}", "Z"), {"a.tm", 9}});
  const auto shown = withLikeWarningsJoined(warnings, Wording(ReportLanguage::Italian));
  ASSERT_THAT(shown, testing::SizeIs(2));
  EXPECT_THAT(lines(shown[0].log),
              testing::ElementsAre(HasSubstr("riga 2"), HasSubstr("riga 3"),
                                   "riga 9: nessuna regola porta allo stato Z"));
}

TEST(LineDiff, NumbersEachLineInItsOwnText) {
  std::string shown;
  for (const auto& line : lineDiff({7, "a\nb\nc", "prompt\na\nb"})) {
    shown += signOf(line) + std::to_string(line.number) + line.stretches.at(0).text + "|";
  }
  EXPECT_EQ(shown, "-7prompt| 8a| 9b|+9c|");
  EXPECT_THAT(lineDiff({1, "a\n", "a"}), testing::IsEmpty());
}

TEST(LineDiff, PutsEachChangedLineBesideItsCounterpart) {
  std::string shown;
  for (const auto& line : lineDiff({1, "a\nb", "A\nB"})) {
    shown += signOf(line) + line.stretches.at(0).text;
  }
  EXPECT_EQ(shown, "-A+a-B+b");
}

TEST(Gradescope, GivesTheLineAtOnceOnlyWhereAVisibleGroupFails) {
  auto results = explainedClass();
  const auto firstTest = [&] {
    const auto all = gradescopeResults(results, results.students[1]);
    EXPECT_THAT(all.substr(all.find("after_published")),
                AllOf(HasSubstr("sum.c:61: a hidden case"), Not(HasSubstr("SECRET"))));
    EXPECT_THAT(all, Not(HasSubstr("n % m")));
    return all.substr(0, all.find("long tapes"));
  };
  EXPECT_THAT(firstTest(), Not(HasSubstr("sum.c")));
  results.students[1].problems["twos"].evidence.groups[0].passed = 0;
  EXPECT_THAT(firstTest(), AllOf(HasSubstr("sum.c:61"), Not(HasSubstr("SECRET"))));
}

TEST(TeachersAdvice, IsCutFromEveryMessageInBothLanguages) {
  const Wording say(ReportLanguage::Italian);
  std::size_t count = 0;
  for (const auto& [english, italian] : phraseBookOf(ReportLanguage::Italian).byEnglish) {
    const Diagnostic whole{Message(english)};
    const auto told = withoutTeachersAdvice(whole, Wording()).message.pattern;
    // Those two are lines of `--help`.
    if (contains(english, "adjustments.yaml") && !english.starts_with("Your own choices") &&
        !english.starts_with("Scores that")) {
      ++count;
      EXPECT_THAT((std::array{told, withoutTeachersAdvice(whole, say).message.pattern}),
                  Each(Not(HasSubstr("adjustments.yaml"))));
    }
  }
  EXPECT_GE(count, 6);
  const Diagnostic harmless{Message("main has a return with no value; this costs no points")};
  EXPECT_EQ(withoutTeachersAdvice(harmless, Wording()).message, harmless.message);
}

TEST(TeachersAdvice, ReachesOnlyTheTeacher) {
  auto results = smallClass();
  auto& ciro = results.students[2];
  ciro.problems["twos"].evidence.error = {
      Message("more than one file could be the answer: {}; name the right one under 'file' in "
              "adjustments.yaml",
              "a.tm, b.tm")};
  for (const auto language : {ReportLanguage::English, ReportLanguage::Italian}) {
    results.presentation.language = language;
    EXPECT_THAT((std::array{studentPage(results, ciro), checked(results, 2), junitXml(results),
                            gradescopeResults(results, ciro)}),
                Each(AllOf(HasSubstr("a.tm, b.tm"), Not(HasSubstr("adjustments.yaml")))));
    EXPECT_THAT(classPage(results), HasSubstr("adjustments.yaml"));
  }
}

TEST(CasesToAdd, AreFlaggedForTheTeacherAlone) {
  const auto results = explainedClass();
  EXPECT_THAT(problemPage(results, results.problems[0]), HasSubstr("- {input: 0 0, expect: none}"));
  EXPECT_THAT(classPage(results), HasSubstr("twos.html#cases-to-add\">1 case to add"));
  EXPECT_THAT(attentionList(results), HasSubstr("lacks '0 0', which would cost marks to ada"));
  EXPECT_THAT(studentPage(results, results.students[0]), Not(HasSubstr("none</")));
}

}  // namespace

}  // namespace grader::test
