#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "tests/support/marked_class.hpp"

namespace grader::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

FilledSheet worksheetOf(const Results& results) {
  return fillWorksheet(results,
                       parseClassList("Identifier,Full name,Grade,Maximum grade,Feedback comments\n"
                                      "Participant 1,Ada Esempio,,13,\n"
                                      "Participant 2,Bice Finta,,13,\n",
                                      "sheet.csv"),
                       {});
}

std::vector<std::string> everyReportOf(const Results& results) {
  return {classPage(results),         problemPage(results, results.problems[0]),
          gradesCsv(results),         junitXml(results),
          worksheetOf(results).bytes, gradescopeResults(results, results.students[0])};
}

TEST(MarksInReports, AreThereWhole) {
  const auto results = markedClass();
  for (const auto& report : everyReportOf(results)) {
    EXPECT_THAT(report,
                AllOf(HasSubstr("9.5"), HasSubstr("No header"), HasSubstr("Clear names: 1 of 2"),
                      HasSubstr("Layout: 0.5 of 1"), HasSubstr("twos.tm, line 2: Never reached")));
  }
  EXPECT_THAT(scoreTable(results, Palette()),
              AllOf(HasSubstr("9.5*"), HasSubstr("from 11.5 to 9.5: No header")));
  EXPECT_THAT(attentionList(results), HasSubstr("twos.tm:9: ada, twos: the work has no such line"));
}

TEST(MarksInReports, OnOtherWorkSaySoAndLeaveTheirLines) {
  auto results = markedClass();
  results.students[0].problems.at("twos").setFor = "another";
  for (const auto& report : everyReportOf(results)) {
    EXPECT_THAT(report, HasSubstr("The work has changed since the teacher marked it."));
  }
  EXPECT_THAT(studentPage(results, results.students[0]),
              AllOf(HasSubstr("Never reached"), Not(HasSubstr("class=\"comment\""))));
  EXPECT_THAT(worksheetOf(results).warnings,
              testing::Contains(testing::ResultOf(
                  describe, HasSubstr("Ada Esempio counts a mark that was made on other work"))));
}

TEST(MarksInReports, AnUnmarkedRubricIsNeverTakenForAGrade) {
  auto results = markedClass();
  const auto& bice = results.students[1];
  EXPECT_THAT(gradesCsv(results), HasSubstr("bice,Bice Finta,,,\"twos: Clear names: not marked"));
  EXPECT_THAT(worksheetOf(results).bytes, testing::ContainsRegex("Bice Finta\"?,,13"));
  EXPECT_THAT(studentPage(results, bice),
              AllOf(HasSubstr("No total yet"), HasSubstr("<em>not marked yet</em> / 2")));

  // Gradescope has manual questions of its own, so only a rubric that is begun holds the score.
  EXPECT_EQ(nlohmann::json::parse(gradescopeResults(results, bice)).at("score"), 2.5);
  mark(results, {{"bice", {{"twos", {.rubric = {{"names", 1}}}}}}});
  EXPECT_FALSE(nlohmann::json::parse(gradescopeResults(results, bice)).contains("score"));
}

TEST(LateWork, IsToldToTheTeacherAndTheStudent) {
  auto results = smallClass();
  results.students[1].receipt = {.time = inUtc(Instant(std::chrono::hours(25))), .isLate = true};
  const auto remark = HasSubstr("Handed in late, on 1970-01-02 01:00:00 UTC");
  EXPECT_THAT(classPage(results), remark);
  EXPECT_THAT(studentPage(results, results.students[1]), remark);
  EXPECT_THAT(studentPage(results, results.students[0]), Not(HasSubstr("Handed in late")));
  EXPECT_THAT(attentionList(results), HasSubstr("handed in late: bice\n"));
}

}  // namespace
}  // namespace grader::test
