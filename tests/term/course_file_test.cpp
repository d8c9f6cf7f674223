#include "grader/term/course_file.hpp"

#include <tuple>

#include <gmock/gmock.h>

#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

namespace grader::term::test {
namespace {

using grader::test::Examples;
using grader::test::refusal;

TEST(CourseFile, PathsLeadFromItAndAssignmentsInheritItsRules) {
  const grader::test::Scratch folder;
  folder.write("autumn/problems/a/problem.yaml", "");
  const auto course = loadCourseFile(folder.write("autumn/course.yaml", R"(
time_zone: Europe/Rome
late: {per_day: "2,5 %", at_most: 3 giorni, grace: 15 min}
scoring: cases
drop_lowest:
excused:
assignments:
  - {id: w1, problems: a, submissions: w1.zip, due: "28 March 2027, 11:59 PM", late: }
  - {id: w2, problems: [a, b], submissions: "https://example.org/mod/assign/view.php?id=1", late: none}
  - {id: exam, weight: 3, late: {at_most: 0 days}, always_counts: yes, due: 2027-03-27}
)"));
  EXPECT_EQ(course.problems, folder / "autumn/problems");
  const auto& [w1, w2, exam] =
      std::tie(course.assignments[0], course.assignments[1], course.assignments[2]);
  EXPECT_EQ(w1.submissions.text, folder / "autumn/w1.zip");
  EXPECT_EQ(TimeZone().text(w1.due.value()), "2027-03-28 21:59");
  EXPECT_EQ(TimeZone().text(exam.due.value()), "2027-03-27 22:59:59");
  EXPECT_EQ(w1.late.value().percentLost(3), 7.5);
  EXPECT_EQ(w1.late.value().grace.count(), 900);
  EXPECT_EQ(w2.scoring, Scoring::Cases);
  EXPECT_TRUE(w2.isOnMoodle() && !w2.late);
  EXPECT_TRUE(exam.alwaysCounts && exam.late.value().refuses(1));
}

TEST(CourseFile, MistakesAreRefusedWithTheirPlace) {
  const std::string good = "time_zone: Europe/Rome\nassignments:\n- {id: w1, due: 2027-03-01}\n";
  for (const auto& [line, expected] : Examples{
           {"scael: 30", "4:1: unknown key 'scael'; did you mean 'scale'?"},
           {"scale: 0", "4:8: expected a number from 0.01"},
           {"roster: nobody.csv", "4:9: there is no such file"},
           {"drop_lowest: 1", "4:14: dropping 1 would leave no mark"},
           {"- {id: W1}", "4:8: there are two assignments 'W1'"},
           {"- {id: ../w2}", "4:8: '../w2' cannot be an assignment's id"},
           {"- {id: total}", "4:8: 'total' cannot be an assignment's id"},
           {"- {id: w2, submissions: a.zip}", "4:3: the key 'problems' is missing"},
           {"- {id: w2, due: 03/04/2027}", "4:17: '03/04/2027"},
           {"- {id: w2, due: 2027-03-28 02:30}", "4:17: "},
           {"late: {per_day: 0.1}", "4:17: expected a percentage such as 10%, found '0.1'"},
           {"late: {per_day: 110%}", "4:17: expected a percentage"},
           {"late: {per_day: 5%, at_most: 1.5 days}", "4:30: expected whole days"},
           {"late: {per_day: 5%, at_most: 3}", "4:30: expected whole days"},
           {"late: {at_most: 30%}", "4:7: the key 'per_day' is missing"},
           {"excused: {ada: [w7]}", "4:17: unknown assignment 'w7'; did you mean 'w1'?"},
           {"extensions: {ada: {w1: 2027-01-03}}", "4:24: this extension ends before w1 is due"},
           {"times: {ada: {w1: 2027-03-02}}", "4:19: a hand-in needs its time of day"}}) {
    const auto text = good + line;
    EXPECT_THAT(refusal([&] { parseCourseFile(text, "course.yaml"); }),
                testing::StartsWith("course.yaml:" + expected));
  }
}

}  // namespace
}  // namespace grader::term::test
