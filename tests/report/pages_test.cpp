#include "grader/report/pages/pages.hpp"

#include <gmock/gmock.h>

#include "grader/report/pages/markdown.hpp"
#include "grader/report/pages/view.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(View, TextIsEscapedAndNeverReadAsATemplate) {
  const View view{{"place", ""}, {"message", "<a b=\"&\"> {{log}} {{#say}}"}, {"log", "x"}};
  EXPECT_EQ(view.render("report/web/diagnostic.html", Wording()),
            "<p>&lt;a b=&quot;&amp;&quot;&gt; {{log}} {{#say}}</p>\n\n<pre>x</pre>\n");
}

TEST(Statement, HasTablesAndLoadsNothing) {
  EXPECT_THAT(statementHtml("# Title\n## Part\n|a|\n|-|\n|b|\n\n![a die](die.png) <b>x</b> "
                            "[go](javascript:x)<!-- secret -->\n\n<script>x</script>\n"),
              AllOf(Not(HasSubstr("Title")), HasSubstr("<h3>Part</h3>"), HasSubstr("<td>b</td>"),
                    HasSubstr("<em>a die</em> &lt;b&gt;x"), HasSubstr("&lt;script&gt;"),
                    Not(HasSubstr("javascript")), Not(HasSubstr("secret"))));
  EXPECT_EQ(statementHtml(""), "");
}

TEST(StudentPage, MarksTheDifferenceAndItsBlanks) {
  const auto results = smallClass();
  EXPECT_THAT(studentPage(results, results.students[1]),
              AllOf(HasSubstr("222<mark><i> </i></mark>X"), HasSubstr("222<mark></mark>X"),
                    HasSubstr("leaves a gap"), HasSubstr("long tapes<td>0 / 4<td>0 / 7.5"),
                    HasSubstr("<li>(0,-,skip,-,&gt;)")));
}

TEST(StudentPage, IsTheSameWhoeverElseIsInTheClass) {
  auto results = smallClass();
  results.unmatched = {"stray.txt"};
  results.warnings = {{Message("about the class")}};
  const auto inClass = studentPage(results, results.students[1]);
  const Results alone{.problems = results.problems, .students = {results.students[1]}};
  EXPECT_EQ(studentPage(alone, alone.students[0]), inClass);
  EXPECT_THAT(inClass, AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("11111"))));
}

TEST(StudentPage, KeepsNoTraceOfACounterexampleThatIsSwitchedOff) {
  auto results = smallClass();
  results.presentation.hideCounterexamples = true;
  auto& student = results.students[1];
  const auto page = studentPage(results, student);
  EXPECT_THAT(page, HasSubstr("has chosen not to show"));
  student.problems["twos"].evidence.counterexample = {.input = "1", .expected = "2X", .got = "2 X"};
  student.problems["twos"].evidence.failures.clear();
  EXPECT_EQ(studentPage(results, student), page);
}

TEST(StudentPage, ShowsAVisibleFailureInsteadOfAHiddenOne) {
  auto results = smallClass();
  results.presentation.hideCounterexamples = true;
  auto& student = results.students[1];
  student.problems["twos"].evidence.failures.push_back({.input = "PUBLIC", .visible = true});
  EXPECT_THAT(studentPage(results, student),
              AllOf(HasSubstr("A failing example"), HasSubstr("PUBLIC"), Not(HasSubstr("SECRET")),
                    Not(HasSubstr("stopped after"))));
}

TEST(StudentPage, GivesNoNumberForWhatIsNotGraded) {
  const auto results = smallClass();
  EXPECT_THAT(studentPage(results, results.students[2]),
              AllOf(HasSubstr("No total yet"), HasSubstr("is a picture"), Not(HasSubstr("/ 10"))));
}

TEST(StudentPage, DoesNotQuoteATroubleOfTheSuite) {
  auto results = smallClass();
  auto& grade = results.students[2].problems["twos"];
  grade = ungradedGrade("the reference fails on input 'SECRET'");
  grade.evidence.sources = {{"twos.tm", ""}};
  EXPECT_THAT(studentPage(results, results.students[2]), Not(HasSubstr("SECRET")));
  EXPECT_THAT(classPage(results), HasSubstr("SECRET"));
}

TEST(StudentPage, ShowsACompileErrorOnceAndMarksItsLine) {
  auto results = smallClass();
  results.students[1].problems["twos"] = {
      .verdict = Verdict::CompileError,
      .score = 0,
      .evidence = {.error = Diagnostic{Message("expected a state"), {"twos.tm", 2, 2, "(,"}},
                   .sources = {{"twos.tm", "# first\n(,\n"}}}};
  const auto page = studentPage(results, results.students[1]);
  EXPECT_THAT(page, AllOf(HasSubstr("twos.tm, line 2:</span></a> expected a state"),
                          HasSubstr("<pre>(,\n ^</pre>"),
                          HasSubstr("<li class=\"blamed\" id=\"twos:line\">(,")));
  EXPECT_EQ(page.find("expected a state"), page.rfind("expected a state"));
}

TEST(Pages, ShowAnAdjustmentAndItsReason) {
  auto results = smallClass();
  setByHand(results.students[1].problems["twos"], "handed in late", 4);
  const auto remark = HasSubstr("The teacher changed the score from 4 to 2.5: handed in late");
  EXPECT_THAT(classPage(results), remark);
  EXPECT_THAT(problemPage(results, results.problems[0]), remark);
  EXPECT_THAT(studentPage(results, results.students[1]), remark);
}

TEST(Pages, EscapeAndCutWhatStudentsWrote) {
  const auto results = classWriting("\xff\x1b<x>" + std::string(300'000, 'y'));
  for (const auto& page : {classPage(results), problemPage(results, results.problems[0]),
                           studentPage(results, results.students[1])}) {
    EXPECT_TRUE(page.find("\\xff\\x1b&lt;x&gt;y") != std::string::npos);
    EXPECT_TRUE(page.find(" more bytes]") != std::string::npos);
    EXPECT_EQ(page.find_first_of("\xff\x1b"), std::string::npos);
    EXPECT_LT(page.size(), 290'000);
  }
}

TEST(ClassPage, PutsWhatNeedsAttentionFirst) {
  auto results = smallClass();
  results.unmatched = {"stray.txt"};
  results.students[0].unmatched = {"essay.doc"};
  results.students[1].notes = "it was hard";
  const auto page = classPage(results);
  for (const auto* matter : {"is a picture", "stray.txt", "essay.doc", "it was hard"}) {
    EXPECT_LT(page.find(matter), page.find("<table")) << matter;
  }
  EXPECT_THAT(classPage({}), HasSubstr("Nothing needs your attention"));
}

TEST(ProblemPage, HasEachPartInTheChosenLanguage) {
  auto results = smallClass();
  results.presentation.language = ReportLanguage::Italian;
  EXPECT_THAT(problemPage(results, results.problems[0]),
              AllOf(HasSubstr("<html lang=\"it\">"), HasSubstr("Cambia ogni <code>1</code>"),
                    HasSubstr("Media 6,25"), HasSubstr("<td>50%"), HasSubstr("lascia un buco"),
                    HasSubstr("bice.html#twos\">Bice Finta"), HasSubstr("22222X"),
                    HasSubstr("Ada Esempio</a><td>6")));
}

}  // namespace
TEST(ProblemPage, ShowsTheTeacherEachSolutionsWarnings) {
  auto results = smallClass();
  results.students[0].problems.at("twos").evidence.warnings = {
      {Message("is never set"), {"a.c", 7}}};
  EXPECT_THAT(problemPage(results, results.problems[0]),
              testing::ContainsRegex(
                  "Ada Esempio</a><details.*1 warning.*a.c, line 7:</span> is never set"));
}

}  // namespace grader::test
