#include <filesystem>
#include <map>

#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A course of one problem, and a student whose machine fails its hidden group.
class ReportCommands : public testing::Test {
 protected:
  ReportCommands() {
    folder.write("problems/twos/problem.yaml", "title: Twos\nkind: turing\npoints: 10\n");
    folder.write("problems/twos/tests.yaml", R"(groups:
  - {name: examples, visible: true, cases: [{input: "1", expect: "2"}]}
  - {name: others, cases: [{input: "1371", expect: "2372"}]}
)");
    folder.write("class/rossi/twos.tm", "(0,1,0,2,>)\n");
  }

  void succeed(std::vector<std::string> arguments) const {
    const auto finished = runGrader(std::move(arguments), folder);
    ASSERT_EQ(finished.code, 0) << finished;
  }

  std::map<std::string, std::string> reports() const {
    std::map<std::string, std::string> files;
    for (const auto* name : {"results.json", "grades.csv", "grades.xlsx", "index.html",
                             "problems/twos.html", "students/rossi.html"}) {
      files[name] = folder.read(std::string("reports/") + name);
    }
    return files;
  }

  std::string studentPage() const { return folder.read("reports/students/rossi.html"); }

  Scratch folder;
};

TEST_F(ReportCommands, ReportNeedsOnlyResultsJsonToWriteTheSameFiles) {
  succeed({"grade", "class", "--lang", "it", "--scale", "30"});
  const auto graded = reports();
  for (const auto* name : {"class", "problems", "reports"}) {
    std::filesystem::remove_all(folder / name);
  }
  folder.write("reports/results.json", graded.at("results.json"));
  succeed({"report", "reports"});
  EXPECT_TRUE(reports() == graded);
  EXPECT_THAT(studentPage(), HasSubstr("Risposta errata"));
}

TEST_F(ReportCommands, AFlagOverridesOnlyItsOwnPartOfTheStoredPresentation) {
  succeed({"grade", "class", "--lang", "it", "--scale", "30", "--hide-counterexamples"});
  const auto record = folder.read("reports/results.json");
  succeed({"report", "reports", "--lang", "en"});
  EXPECT_THAT(studentPage(), HasSubstr("Wrong answer"));
  EXPECT_THAT(studentPage(), HasSubstr("<b>15</b> / 30"));
  EXPECT_THAT(studentPage(), Not(HasSubstr("1371")));
  succeed({"report", "reports", "--show-counterexamples", "--scale", "none"});
  EXPECT_THAT(studentPage(), HasSubstr("1371"));
  EXPECT_THAT(studentPage(), Not(HasSubstr("/ 30")));
  EXPECT_EQ(folder.read("reports/results.json"), record);
}

TEST_F(ReportCommands, WhatReportHidIsNeverShownAgainInSilence) {
  succeed({"grade", "class"});
  succeed({"report", "reports", "--hide-counterexamples"});
  EXPECT_THAT(runGrader({"export", "junit", "reports"}, folder).out, Not(HasSubstr("1371")));
  folder.write("reports/adjustments.yaml", "rossi: {twos: {score: 7, reason: Nearly}}");
  EXPECT_THAT(runGrader({"export", "junit", "reports", "--show-counterexamples"}, folder).out,
              HasSubstr("1371"));
  EXPECT_THAT(studentPage(), AllOf(HasSubstr("Nearly"), Not(HasSubstr("1371"))));
  EXPECT_THAT(runGrader({"grade", "class"}, folder).err, HasSubstr("show hidden cases again"));
  EXPECT_THAT(runGrader({"export", "junit", "reports"}, folder).out, HasSubstr("1371"));
}

TEST_F(ReportCommands, JunitIsPrintedOrWrittenWhereLaterRunsLeaveIt) {
  succeed({"grade", "class"});
  succeed({"export", "junit", "reports", "--out", "reports/junit.xml"});
  succeed({"report", "reports"});
  const auto printed = runGrader({"export", "junit", "reports"}, folder).out;
  EXPECT_THAT(printed, HasSubstr("<failure type=\"wrong-answer\""));
  EXPECT_EQ(folder.read("reports/junit.xml"), printed);
}

TEST_F(ReportCommands, BadInputLeavesTheReportsAlone) {
  succeed({"grade", "class"});
  folder.write("reports/results.json", R"({"format": 1, "stud)");
  const auto before = reports();
  const auto damaged = runGrader({"report", "reports"}, folder);
  EXPECT_EQ(damaged.code, 2);
  EXPECT_THAT(damaged.err, HasSubstr("reports/results.json: cannot be read as results"));
  for (const auto* scale : {"0", "-1", "nan", "inf", "thirty"}) {
    EXPECT_EQ(runGrader({"grade", "class", "--scale", scale}, folder).code, 2) << scale;
  }
  EXPECT_TRUE(reports() == before);
  EXPECT_EQ(runGrader({"report", "nowhere"}, folder).code, 2);
  EXPECT_FALSE(std::filesystem::exists(folder / "nowhere"));
}

TEST_F(ReportCommands, WhatHasMovedIsSaidInItalian) {
  succeed({"grade", "class"});
  std::filesystem::copy(folder / "class/rossi", folder / "class/verdi");
  folder.write("class/rossi/twos.tm", "(");
  EXPECT_THAT(
      runGrader({"grade", "class", "--lang", "it"}, folder).out,
      AllOf(HasSubstr("Cambiamenti dall'ultima correzione:\n"),
            HasSubstr("rossi: twos 5 (risposta errata) → "), HasSubstr("verdi: non c'era")));
}

TEST_F(ReportCommands, CheckSpeaksItalian) {
  const auto checked = runGrader({"check", "twos", "class/rossi/twos.tm", "--lang", "it"}, folder);
  EXPECT_THAT(checked.out, HasSubstr("twos: risposta errata, 5 punti su 10"));
  EXPECT_THAT(checked.out, HasSubstr("si è fermata nello stato 0"));
}

}  // namespace
}  // namespace grader::test
