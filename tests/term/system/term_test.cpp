#include <chrono>
#include <thread>

#include "grader/base/text/strings.hpp"
#include "grader/report/report_folder.hpp"
#include "tests/support/cli.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

/// Two weeks of a course with its own problem. The second is from Moodle, where Bice is a day late.
class TermCommand : public Cli {
 protected:
  TermCommand() {
    folder.write("autumn/problems/twos/problem.yaml", "title: Twos\nkind: turing\npoints: 10\n");
    folder.write("autumn/problems/twos/tests.yaml",
                 "groups:\n- {name: one, cases: [{input: 1, expect: 2}]}\n"
                 "- {name: two, cases: [{input: 11, expect: 22}]}\n");
    folder.write("autumn/students.csv",
                 "id;name\nada;Ada Prova\nbice;Bice Finta\nciro;Ciro Nullo\n");
    folder.write("autumn/w1/ada/twos.tm", right);
    folder.write("autumn/w1/bice/twos.tm", "(0,1,end,2,-)\n");
    folder.write("autumn/w2/Ada Prova_8_assignsubmission_file/twos.tm", right);
    folder.write("autumn/w2/Bice Finta_7_assignsubmission_file/twos.tm", right);
    folder.write("autumn/w2.csv",
                 R"(Identifier,Full name,Email address,Status,Grade,Maximum grade,)"
                 R"(Last modified (submission),Feedback comments
Participant 8,Ada Prova,a@example.com,Submitted for grading,,30.00,"Monday, 8 March 2021, 11:59 PM",
Participant 7,Bice Finta,b@example.com,Submitted for grading,,30.00,"Tuesday, 9 March 2021, 8:00 AM",
Participant 9,Ciro Nullo,c@example.com,No submission,,30.00,-,
)");
    folder.write("autumn/course.yaml", course);
  }

  std::string marks() const { return folder.read("term/gradebook.csv"); }

  const std::string right = "(0,1,0,2,>)\n";
  const std::string course = R"(title: Programming 1
roster: students.csv
scale: 30
time_zone: Europe/Rome
late: {per_day: 10%, at_most: 3 days}
excused: {ciro: [week2]}
assignments:
  - {id: week1, problems: [twos], submissions: w1, due: 2021-03-01 23:59}
  - {id: week2, problems: [twos], submissions: w2, worksheet: w2.csv, weight: 2, due: 2021-03-08 23:59}
)";
  const std::vector<std::string> term{"term", "autumn/course.yaml", "--out", "term"};
};

/// Gives up after a minute.
bool comesTrueInTerm(const auto& condition) {
  for (int tries = 0; tries < 3000 && !condition(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return condition();
}

TEST_F(TermCommand, MarksMadeOutsideTheTermAreMissedAloudAndCanBeNamed) {
  folder.write("reports/adjustments.yaml", "bice: {twos: {score: 9, reason: Close}}\n");
  grader(0, {"grade", "autumn/w1", "--problems", "autumn/problems", "--explain", "none"});
  EXPECT_THAT(grader(0, term).err,
              HasSubstr("week1 leaves out marks that you made in reports, 1 in all; to count them, "
                        "give it `adjustments: ../reports/adjustments.yaml`"));

  const auto named =
      folder.write("autumn/course.yaml",
                   replaced(course, "w1,", "w1, adjustments: ../reports/adjustments.yaml,"));
  EXPECT_EQ(validate("course", {named}).code, 0);
  EXPECT_THAT(grader(0, term).err, Not(HasSubstr("leaves out")));
  EXPECT_THAT(marks(), HasSubstr("Bice Finta,27,27,27"));
}

TEST_F(TermCommand, GoesFromDownloadsToAGradebookAndBackToMoodle) {
  const auto wrong = folder.write("wrong.yaml", replaced(course, "10%", "0.1"));
  EXPECT_THAT(validate("course", {folder / "autumn/course.yaml", wrong}).out,
              AllOf(HasSubstr("wrong.yaml"), Not(HasSubstr("course.yaml"))));
  grader(0, term);
  EXPECT_EQ(marks(),
            "id,name,week1,week2,total\nada,Ada Prova,30,30,30\nbice,Bice Finta,15,27,23\n"
            "ciro,Ciro Nullo,0,EX,0\n");
  EXPECT_THAT(folder.read("term/students/bice.html"), HasSubstr("(15 × 1 + 27 × 2) / 3 = 23"));
  const auto weeksPage = "term/week2/students/" + pageName("Bice Finta_7");
  EXPECT_THAT(folder.read(weeksPage),
              HasSubstr("1 day late: 10% off. So this work counts as 9 / 10."));

  grader(0, {"export", "moodle", "term/week2", "autumn/w2.csv"});
  EXPECT_THAT(folder.read("term/week2/moodle-grades.csv"),
              AllOf(HasSubstr("grading\",27,30"), HasSubstr("9/10 (1 day late: 10% off.)"),
                    HasSubstr("No submission\",,30")));

  const auto untouched = stampOf(folder / "term/week2/results.json");
  folder.write("term/week1/adjustments.yaml", "ciro: {twos: {score: 6, reason: on paper}}");
  folder.write("autumn/w1/ada/twos (1).tm", "(0,1,0,3,>)\n");
  folder.write("autumn/course.yaml", course + "extensions: {bice: {week2: 2021-03-09}}");
  EXPECT_THAT(grader(3, term).err, HasSubstr("week1: ada: not graded"));
  EXPECT_THAT(folder.read(weeksPage), Not(HasSubstr("day late")));
  EXPECT_THAT(marks(), AllOf(HasSubstr("Ada Prova,,30,\n"), HasSubstr("Ciro Nullo,18,EX,18\n")));
  EXPECT_EQ(stampOf(folder / "term/week2/results.json"), untouched);
}

TEST_F(TermCommand, StopsAtAMistakeInTheCourseBeforeGrading) {
  for (const auto& [line, complaint] :
       {std::pair{"{id: w3, problems: [tows], submissions: w1}", "10:25: unknown problem 'tows'"},
        {"{id: w3, problems: [twos], submissions: w3}", "10:45: there is no such file"}}) {
    folder.write("autumn/course.yaml", course + "  - " + line);
    EXPECT_THAT(grader(2, term).err, HasSubstr(complaint));
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "term"));
}

TEST_F(TermCommand, ServedItFollowsTheMarksAndTheCourse) {
  folder.write(
      "autumn/course.yaml",
      course + "  - {id: exam, problems: twos, submissions: later.zip, due: 2099-01-01}\n");
  grader(3, term);
  const Running server({graderPath(), "serve", "autumn/course.yaml"}, folder.path());
  ASSERT_TRUE(comesTrueInTerm([&] { return server.output().ends_with("/\n"); }));
  const auto printed = server.output();
  const auto get = [link = std::string(words(printed).at(1))](const std::string& page) {
    return run({"curl", "-sSL", "--noproxy", "*", link + page}, "/").out;
  };
  EXPECT_THAT(get(""), AllOf(HasSubstr("<a href=\"week1/\">Marking"), HasSubstr("So far")));
  EXPECT_THAT(get("week1"), HasSubstr("href=\"../\""));

  folder.write("term/week1/adjustments.yaml", "bice: {twos: {change: 1, reason: a slip}}");
  folder.write("autumn/course.yaml", course);
  EXPECT_THAT(get("gradebook.csv"), HasSubstr("Bice Finta,18,27,24\n"));
  EXPECT_THAT(get("students/bice.html"), HasSubstr("a slip"));
  EXPECT_TRUE(comesTrueInTerm([&] { return contains(marks(), "Bice Finta,18,27,24\n"); }));
}

}  // namespace
}  // namespace grader::test
