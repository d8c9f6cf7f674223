#include "grader/term/report/assignment_notes.hpp"
#include "tests/term/made_term.hpp"

namespace grader::term::test {
namespace {

using TermMarks = MadeTerm;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Receipt handedInAt(const char* time) {
  return {.time = parseClockTime(time)};
}

TEST_F(TermMarks, TimesAndExtensionsComeFromTheCourseAndThenThePlatform) {
  auto extended = handedInAt("2027-03-04 10:00");
  extended.extension = parseClockTime("2027-03-04 10:00");
  auto twoWeeks = handedInAt("2027-03-20 10:00");
  twoWeeks.problemTimes = {{"p", parseClockTime("2027-03-01T23:00:00Z")},
                           {"q", parseClockTime("2027-03-20 10:00")}};
  const Week first{workOf("a", 10, handedInAt("2027-03-01 23:59")),
                   workOf("b", 5, handedInAt("2027-03-04 23:59")),
                   workOf("c", 10, handedInAt("2027-03-05 00:00")),
                   workOf("d", 10, extended),
                   workOf("e", 10, extended),
                   workOf("f", 10, handedInAt("2027-03-20 10:00")),
                   workOf("g", 10, twoWeeks),
                   workOf("h", 10, {.isLate = true}),
                   workOf("i", 10, {.unreadTime = "domani"})};
  const auto made = book(
      {first, {}}, "extensions: {e: {w1: 2027-03-02 23:59}}\ntimes: {f: {w1: 2027-03-01 9:00}}");
  EXPECT_EQ(gradebookCsv(made),
            "id,name,w1,w2,total\na,a,30,,\nb,b,10.5,,\nc,c,0,,\nd,d,30,,\ne,e,24,,\nf,f,30,,\n"
            "g,g,27,,\nh,h,30,,\ni,i,,,\n");
  EXPECT_THAT(attentionText(made, Wording()),
              AllOf(HasSubstr("w1: c: 0, since the work is too late"),
                    HasSubstr("w1: h: the platform says that it is late"),
                    HasSubstr("w1: i: the work may be late, but the time 'domani'"),
                    HasSubstr("w2: still to come")));
  EXPECT_EQ(made.rows[1].soFar, 10.5);
  EXPECT_FALSE(made.isComplete());
}

TEST_F(TermMarks, ADayIsTwentyFourHoursWhenTheClocksChange) {
  const Week week{workOf("a", 10, handedInAt("2027-03-29 00:30"))};
  EXPECT_EQ(rows({week, week}, "extensions: {a: {w1: 2027-03-27 23:59, w2: 2027-03-27 23:00}}"),
            "a,a,27,24,25\n");
}

TEST_F(TermMarks, OnlyASureAbsenceIsAZero) {
  today = "2027-03-10";
  const std::vector<Week> weeks{
      {workOf("a", 10), workOf("b", 10), workOf("c", 10), workOf("d", 10), workOf("e", {})},
      {workOf("a", {}), absenceOf("b"), workOf("e", 5)}};
  EXPECT_EQ(rows(weeks,
                 "extensions: {c: {w2: 2027-03-12}}\ntimes: {d: {w2: 2027-03-08 10:00}}\n"
                 "excused: {e: w1}"),
            "a,a,30,,\nb,b,30,0,10\nc,c,30,,\nd,d,30,,\ne,e,EX,15,15\n");
  EXPECT_EQ(rows(weeks, "drop_lowest: 1\nexcused: {c: w1, d: [w1, w2]}"),
            "a,a,30,,\nb,b,30,0,30\nc,c,EX,0,0\nd,d,EX,EX,\ne,e,,15,\n");
}

TEST_F(TermMarks, AStudentsPageShowsTheArithmeticAndNobodyElse) {
  const auto made = book({{workOf("=<b>", 8, handedInAt("2027-03-03 10:00")), workOf("bice", 1)},
                          {workOf("=<b>", 10)}});
  EXPECT_THAT(studentTermPage(made, made.rows[0], Wording()),
              AllOf(HasSubstr("8 / 10 × 30 × (100% − 20%) = 19.2"), HasSubstr("2 days late"),
                    HasSubstr("(19.2 × 1 + 30 × 2) / 3 = 26.4"), HasSubstr("=&lt;b&gt;"),
                    Not(HasSubstr("=<b>")), Not(HasSubstr("bice")), Not(HasSubstr("href="))));
  EXPECT_THAT(gradebookPage(made, folder.path(), Wording(ReportLanguage::Italian)),
              AllOf(HasSubstr("(19,2 × 1 + 30 × 2) / 3 = 26,4"), HasSubstr("2 giorni di ritardo"),
                    Not(HasSubstr("=<b>"))));
  EXPECT_THAT(gradebookCsv(made), HasSubstr("\n'=<b>,'=<b>,19.2,30,26.4\n"));
}

TEST_F(TermMarks, EachMemberOfAGroupHasTheirOwnLateness) {
  auto receipt = handedInAt("2027-03-02 10:00");
  receipt.members = {{.name = "Ada Prova", .personKey = "moodle-user:1"},
                     {.name = "Bice Finta",
                      .personKey = "moodle-user:2",
                      .extension = parseClockTime("2027-03-05")}};
  const auto made = book({{workOf("team", 10, receipt)}, {}});
  EXPECT_THAT(gradebookCsv(made), HasSubstr("Ada Prova,27,,\nBice Finta,Bice Finta,30,,\n"));
  const auto [forAll, byMember] = termNotesOf(made, 0, Wording()).at("team");
  EXPECT_TRUE(forAll.hasNoMark);
  EXPECT_EQ(byMember.at("moodle-user:1").shareLost, 0.1);
  EXPECT_EQ(byMember.at("moodle-user:2"), TermNote());
}

TEST_F(TermMarks, TheCourseHasTheLastWordOnWhatAPlatformCallsLate) {
  auto late = handedInAt("2027-03-02 10:00");
  late.isLate = true;
  const auto notes = termNotesOf(book({{workOf("a", 10, late), workOf("b", 10, late),
                                        workOf("c", 10, {.isLate = true}), workOf("d", 10)},
                                       {}},
                                      "extensions: {b: {w1: 2027-03-03}}"),
                                 0, Wording());
  EXPECT_EQ(notes.at("a").note, (TermNote{.shareLost = 0.1, .reason = "1 day late: 10% off."}));
  EXPECT_EQ(notes.at("b").note, TermNote{.reason = "On time."});
  EXPECT_EQ(notes.at("c").note, TermNote{.reason = "Nothing is taken off."});
  EXPECT_FALSE(notes.contains("d"));
}

}  // namespace
}  // namespace grader::term::test
