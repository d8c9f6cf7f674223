// A regrade never loses or hides what the teacher did.

#include <unistd.h>

#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class TeachersWork : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: turing", "  - {name: all, cases: [{input: SECRET, expect: B}]}\n");
    handIn("ada", "p.tm", "(0,S,1,C,>)");
  }

  Finished regrade(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"grade", "class"});
    return grader(0, options);
  }
};

TEST_F(TeachersWork, AFileInTheWayIsKeptBesideOurs) {
  folder.write("reports/grades.csv", "the teacher's");
  EXPECT_THAT(
      regrade().err,
      HasSubstr(
          "reports/grades.csv: was not as the grader wrote it, so it is kept as grades.yours.csv"));
  EXPECT_EQ(folder.read("reports/grades.yours.csv"), "the teacher's");

  folder.write("reports/grades.csv", "edited");
  grader(0, {"report", "reports"});
  EXPECT_EQ(folder.read("reports/grades.yours.csv"), "the teacher's");
  EXPECT_EQ(folder.read("reports/grades.yours-2.csv"), "edited");
  EXPECT_THAT(folder.read("reports/grades.csv"), HasSubstr("ada"));

  handIn("ada", "p.tm", "");
  EXPECT_THAT(regrade().err, Not(HasSubstr("kept as")));
}

TEST_F(TeachersWork, GenerateKeepsASuiteThatItDidNotWrite) {
  copyProblem("morra-cinese");
  folder.write("problems/morra-cinese/generated.yaml", "groups: []");
  EXPECT_THAT(grader(0, {"generate", "morra-cinese"}).err, HasSubstr("generated.yours.yaml"));
  EXPECT_EQ(folder.read("problems/morra-cinese/generated.yours.yaml"), "groups: []");
  EXPECT_EQ(grader(0, {"generate", "morra-cinese", "--seed", "2"}).err, "");
}

TEST_F(TeachersWork, AnEditedPageOutlivesItsStudent) {
  handIn("bo", "p.tm", "");
  regrade();
  folder.write("reports/students/bo.html", "annotated");
  std::filesystem::remove_all(folder / "class/bo");
  regrade();
  EXPECT_EQ(folder.read("reports/students/bo.html"), "annotated");
}

TEST_F(TeachersWork, ReportsOfTheFirstReleaseAreKnownAsOurs) {
  folder.write("reports/grades.csv", "old");
  folder.write("reports/.grader/written", "grades.csv\n");
  EXPECT_THAT(regrade().err, Not(HasSubstr("kept as")));
}

TEST_F(TeachersWork, ReportsAreReplacedAllOrNone) {
  regrade();
  folder.copy(folder / "reports", "before");
  handIn("ada", "p.tm", "(0,[^-],0,-,>) (0,-,1,B,-)");
  // Root could write there all the same, unless it gives that up.
  std::vector<std::string> command{graderPath(), "grade", "class"};
  if (geteuid() == 0) {
    command.insert(command.begin(), {"setpriv", "--bounding-set", "-dac_override"});
  }
  permissions(folder.path() / "reports/students", std::filesystem::perms::owner_write,
              std::filesystem::perm_options::remove);
  const auto finished = run(command, folder.path());
  permissions(folder.path() / "reports/students", std::filesystem::perms::owner_all);

  EXPECT_EQ(finished.code, 2) << finished;
  EXPECT_THAT(finished.err, HasSubstr("students/ada.html: cannot be written"));
  EXPECT_EQ(run({"diff", "-r", "-x", ".grader", "before", "reports"}, folder.path()).code, 0);
}

TEST_F(TeachersWork, ARegradeKeepsThePresentationUntilItIsChanged) {
  regrade({"--hide-counterexamples", "--lang", "it", "--scale", "30"});
  EXPECT_EQ(gradeClass().at("presentation"),
            json::parse(R"({"language": "it", "scale": 30, "hide_counterexamples": true})"));
  EXPECT_THAT(folder.read("reports/students/ada.html"), Not(HasSubstr("ECRET")));
  EXPECT_EQ(gradeClass({"--show-counterexamples", "--scale", "none"}).at("presentation"),
            json::parse(R"({"language": "it"})"));
}

TEST_F(TeachersWork, ARegradeSaysWhichProblemsItDrops) {
  folder.copy(folder / "problems/p", "problems/second");
  regrade();
  EXPECT_THAT(regrade({"--only", "p"}).out,
              HasSubstr("second: dropped from the results and the totals"));
}

TEST_F(TeachersWork, AScoreSetForOtherWorkIsFlaggedUntilItIsConfirmed) {
  const auto* flag = "ada, p: the work has changed since its score was set by hand";
  folder.write("reports/adjustments.yaml", "ada: {p: {score: 7, reason: Nearly}}");
  EXPECT_THAT(regrade().err, Not(HasSubstr(flag)));

  handIn("ada", "p.tm", "(0,S,1,D,>)");
  EXPECT_THAT(regrade().err, HasSubstr(flag));
  EXPECT_THAT(regrade().err, HasSubstr(flag));
  EXPECT_THAT(grader(0, {"report", "reports"}).err, HasSubstr(flag));
  EXPECT_THAT(folder.read("reports/index.html"), HasSubstr(flag));
  EXPECT_THAT(folder.read("reports/grades.csv"), HasSubstr("ada,7,7"));

  folder.write("reports/adjustments.yaml", "ada: {p: {score: 7, reason: Still nearly}}");
  EXPECT_THAT(grader(0, {"report", "reports"}).err, Not(HasSubstr(flag)));
  EXPECT_THAT(regrade().err, Not(HasSubstr(flag)));
}

TEST_F(TeachersWork, WhatCannotBePrintedIsAnError) {
  for (const auto* command : {"list", "grade class", "tm run class/ada/p.tm S", "--version"}) {
    const auto finished =
        run({"sh", "-c", "\"$0\" $1 >/dev/full", graderPath(), command}, folder.path());
    EXPECT_EQ(finished.code, 2) << command;
    EXPECT_THAT(finished.err, HasSubstr("the standard output cannot be written"));
  }
}

}  // namespace
}  // namespace grader::test
