#include "grader/app/grade.hpp"
#include "grader/app/reports.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

class Marking : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: turing", "  - {name: all, cases: [{input: A, expect: B}]}\n");
    handIn("ada", "p.tm", "(0,A,1,B,>)");
    handIn("bo", "p.tm", "(0,A,1,C,>)");
  }

  std::string stored(const std::string& out = "reports") const {
    return outcomes(json::parse(folder.read(out + "/results.json")));
  }
};

TEST_F(Marking, ReportAppliesAChangedScoreJustAsGradeWould) {
  gradeClass();
  folder.write("reports/adjustments.yaml", "bo: {p: {score: 7, reason: Nearly}}");
  folder.copy(folder / "reports/adjustments.yaml", "regraded/adjustments.yaml");
  grader(0, {"grade", "class", "--out", "regraded", "--explain", "none"});
  std::filesystem::remove_all(folder / "class");

  EXPECT_THAT(grader(0, {"report", "reports"}).out,
              HasSubstr("bo: p 0 (wrong-answer) → 7 (wrong-answer)"));
  EXPECT_EQ(run({"diff", "-r", "-x", ".grader", "reports", "regraded"}, folder.path()).code, 0);

  folder.write("reports/adjustments.yaml", "");
  grader(0, {"report", "reports", "--lang", "it"});
  EXPECT_EQ(stored(), "ada accepted 10\nbo wrong-answer 0\n");
  EXPECT_THAT(folder.read("reports/results.json"), HasSubstr(R"("language":"en")"));
}

TEST_F(Marking, ReportReadsTheFileThatGradeWasGiven) {
  folder.write("reports/adjustments.yaml", "ada: {p: {score: 1, reason: Stale}}");
  folder.write("mine.yaml", "bo: {p: {score: 7, reason: Nearly}}");
  gradeClass({"--adjustments", "mine.yaml"});
  folder.write("mine.yaml", "bo: {p: {score: 8, reason: Nearly}}");
  grader(0, {"report", "reports"});
  EXPECT_EQ(stored(), "ada accepted 10\nbo wrong-answer 8\n");

  std::filesystem::remove(folder / "mine.yaml");
  grader(0, {"report", "reports"});
  EXPECT_EQ(stored(), "ada accepted 10\nbo wrong-answer 8\n");
}

TEST_F(Marking, AnExportNeverLeavesOutANewMark) {
  gradeClass();
  folder.write("reports/adjustments.yaml", "bo: {p: {change: 7, reason: Nearly}}");
  EXPECT_THAT(grader(0, {"export", "junit", "reports"}).out, HasSubstr("from 0 to 7: Nearly"));
  EXPECT_THAT(folder.read("reports/students/bo.html"), HasSubstr("from 0 to 7: Nearly"));
}

TEST_F(Marking, ReportNamesWhatItCannotApply) {
  gradeClass();
  folder.write("reports/adjustments.yaml",
               "bob: {p: {score: 7, reason: A}}\nbo: {q: {score: 7, reason: A}}");
  EXPECT_THAT(grader(0, {"report", "reports"}).err,
              AllOf(HasSubstr("adjustments.yaml:1:1: 'bob' was not graded here"),
                    HasSubstr("adjustments.yaml:2:6: 'q' was not graded here")));
  folder.write("reports/adjustments.yaml", "bo: {p: {score: 11, reason: A}}");
  EXPECT_THAT(grader(2, {"report", "reports"}).err, HasSubstr("p is worth 10 points at most"));
  EXPECT_EQ(stored(), "ada accepted 10\nbo wrong-answer 0\n");
}

TEST_F(Marking, MergeLaysItsFoldersScoresOverThoseOfTheShards) {
  folder.write("mine.yaml", "ada: {p: {score: 9, reason: Late}}");
  for (const std::string shard : {"1", "2"}) {
    grader(0, {"grade", "class", "--shard", shard + "/2", "--out", shard, "--adjustments",
               "mine.yaml"});
  }
  folder.write("reports/adjustments.yaml", "bo: {p: {score: 7, reason: Nearly}}");
  grader(0, {"merge", "1", "2"});
  EXPECT_EQ(stored(), "ada accepted 9\nbo wrong-answer 7\n");
  grader(0, {"report", "reports"});
  EXPECT_EQ(stored(), "ada accepted 9\nbo wrong-answer 7\n");
}

class MarkingByRubric : public Marking {
 protected:
  void SetUp() override {
    Marking::SetUp();
    problem("kind: turing\nrubric: [{id: names, title: Clear names, points: 2}]",
            "  - {name: all, cases: [{input: A, expect: B}]}\n");
    folder.write("mine.yaml", R"(
ada: {p: {change: -3, reason: Late, rubric: {names: 1.5}, comments: [{line: 1, text: Neat}]}}
bo: {p: {rubric: {names: 2}}})");
  }
};

TEST_F(MarkingByRubric, LeavesScoresOpenUntilReportAppliesTheMarks) {
  EXPECT_THAT(grader(0, {"check", "p", "class/ada/p.tm"}).out,
              HasSubstr("accepted, 8 of 8 points, and 2 more for the teacher to mark"));
  const auto graded = grader(3, {"grade", "class"});
  EXPECT_THAT(graded.out, HasSubstr("8+?"));
  EXPECT_THAT(graded.err, AllOf(HasSubstr("to mark: the rubric of p for ada, bo;"),
                                Not(HasSubstr("not graded"))));
  EXPECT_EQ(stored(), "ada accepted null\nbo wrong-answer null\n");
  folder.copy(folder / "reports/results.json", "unmarked.json");

  folder.copy(folder / "mine.yaml", "reports/adjustments.yaml");
  EXPECT_THAT(grader(0, {"report", "reports"}).out,
              HasSubstr("ada: p 8+? (accepted) → 6.5 (accepted)"));
  EXPECT_EQ(stored(), "ada accepted 6.5\nbo wrong-answer 2\n");
  EXPECT_THAT(validate("results", {folder / "unmarked.json", folder / "reports/results.json"}),
              exitsWith(0));

  for (const std::string shard : {"1", "2"}) {
    grader(0, {"grade", "class", "--shard", shard + "/2", "--out", shard, "--adjustments",
               "mine.yaml"});
  }
  grader(0, {"merge", "1", "2", "--out", "merged"});
  EXPECT_EQ(folder.read("merged/results.json"), folder.read("reports/results.json"));
}

TEST_F(Marking, ARubricThatCannotBeMeantIsRefused) {
  for (const auto& [items, complaint] :
       {std::pair{"[{id: a, points: 6}, {id: b, points: 5}]", "rubric's 11 points are taken out"},
        {"[{id: a, points: 1}, {id: a, points: 1}]", "there are two rubric items 'a'"},
        {"[{id: a, points: 0.125}]", "two decimals at most"}}) {
    folder.write("problems/p/problem.yaml",
                 std::string("title: P\npoints: 10\nkind: turing\nrubric: ") + items);
    EXPECT_THAT(grader(2, {"grade", "class"}).err, HasSubstr(complaint));
  }
}

TEST_F(MarkingByRubric, FlagsAMarkOnOtherWorkUntilItIsConfirmed) {
  const auto flag = HasSubstr("ada, p: the work has changed since it was marked");
  const std::vector<std::string> grade{"grade", "class", "--adjustments", "mine.yaml"};
  EXPECT_THAT(grader(0, grade).err, Not(flag));
  handIn("ada", "p.tm", "(0,A,2,B,>)");
  EXPECT_THAT(grader(0, grade).err, flag);
  EXPECT_THAT(grader(0, grade).err, flag);
  EXPECT_THAT(grader(0, {"report", "reports"}).err, flag);
  EXPECT_EQ(stored(), "ada accepted 6.5\nbo wrong-answer 2\n");

  folder.write("mine.yaml", replaced(folder.read("mine.yaml"), "Late", "Very late"));
  EXPECT_THAT(grader(0, {"report", "reports"}).err, Not(flag));
  EXPECT_THAT(grader(0, grade).err, Not(flag));
}

TEST_F(Marking, AProgramCanDoItAllWithoutATerminal) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  std::size_t done = 0;
  const auto graded =
      grader::gradeClass({.submissions = folder / "class",
                          .out = folder / "reports",
                          .course = {.folder = folder / "problems"}},
                         [&](std::size_t now, std::size_t /*total*/) { done = now; });
  folder.write("reports/adjustments.yaml", "bo: {p: {score: 7, reason: Nearly}}");
  const auto reported = writeReports({folder / "reports"});
  EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");

  EXPECT_EQ(done, 2);
  EXPECT_EQ(graded.results.students.at(1).score, 0);
  EXPECT_EQ(reported.results.students.at(1).score, 7);
}

}  // namespace
}  // namespace grader::test
