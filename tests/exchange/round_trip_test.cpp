#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "tests/support/command.hpp"

namespace grader::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string accepted(const std::string& problem, const std::string& file) {
  return readFile(inRepository("problems") / problem / "solutions/accepted" / file);
}

std::string pasted(std::string source) {
  for (const auto& [from, to] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"  ", "&nbsp; "}, {"\n", "<br>"}}) {
    source = replaced(source, from, to);
  }
  return "<html><body><p>" + source + "</p></body></html>";
}

/// The ways in which Windows and old Mac editors save `text`, which is ASCII.
std::vector<std::string> savedForms(const std::string& text, const std::string& comment) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : replaced(text, "\n", "\r\n")) {
    utf16 += {letter, '\0'};
  }
  return {"\xEF\xBB\xBF" + text, comment + " perch\xE9\r\n" + replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"), replaced(text, " ", "\xC2\xA0"), utf16};
}

class RoundTrip : public ::testing::Test {
 protected:
  std::map<std::string, std::string> verdicts(const std::string& problem) const {
    std::map<std::string, std::string> byStudent;
    const auto results = nlohmann::json::parse(scratch.read("reports/results.json"));
    for (const auto& student : results.at("students")) {
      byStudent[student.at("id")] = student.at("problems").at(problem).at("verdict");
    }
    return byStudent;
  }

  Scratch scratch;
  const std::string morra = accepted("morra-cinese", "morra-cinese.tm");
};

TEST_F(RoundTrip, GoesFromMoodleToMoodle) {
  scratch.write("download.zip",
                zipOf({{"Niccolò Prova_1_assignsubmission_onlinetext/onlinetext.html",
                        pasted(accepted("mastermind", "MasterMind.java"))},
                       {"Ugo Finto_2_assignsubmission_file/MasterMind.java", "%PDF-1.7"}}));
  const std::string worksheet =
      "Identifier,Full name,Grade,Maximum grade,Feedback comments\n"
      "Participant 1,Niccolò Prova,,30.00,\nParticipant 2,Ugo Finto,,30.00,\n"
      "Participant 3,Zoe Assente,,30.00,\n";
  scratch.write("Grades.csv", worksheet);
  const auto graded = runGrader(
      {"grade", "download.zip", "--only", "mastermind", "--roster", "Grades.csv"}, scratch);
  EXPECT_EQ(graded.code, 3) << graded;

  const auto exported = runGrader({"export", "moodle", "reports", "Grades.csv"}, scratch);
  ASSERT_EQ(exported.code, 0) << exported;
  EXPECT_THAT(exported.err, HasSubstr("Ugo Finto_2 is not graded"));
  EXPECT_THAT(scratch.read("reports/moodle-grades.csv"),
              ::testing::AllOf(HasSubstr("Prova\",30,30.00,"), HasSubstr("Finto\",,30.00,\n"),
                               HasSubstr("Assente\",0,30.00,")));
  EXPECT_EQ(scratch.read("Grades.csv"), worksheet);

  std::map<std::string, std::string> pages;
  UnpackBudget budget{10, mebibytes(10)};
  readArchive({"", std::filesystem::path(scratch / "reports/moodle-feedback.zip")}, budget,
              [&](const ArchiveEntry& entry) { pages[entry.file.path] = entry.file.bytes; });
  EXPECT_THAT(pages["Niccolò Prova_1_assignsubmission_file_/feedback.html"],
              ::testing::AllOf(HasSubstr("Niccolò Prova"), Not(HasSubstr("Ugo Finto"))));
}

TEST_F(RoundTrip, GoesFromCanvasToCanvasWithoutOverwritingTheDownload) {
  scratch.write("submissions.zip", zipOf({{"provaada_45_900_es1-1.txt", morra}}));
  const std::string gradebook = "Student,ID,Section,Morra (7)\nPoints Possible,,,6\nAda,45,A,\n";
  scratch.write("reports/canvas-grades.csv", gradebook);
  ASSERT_EQ(runGrader({"grade", "submissions.zip", "--only", "morra-cinese"}, scratch).code, 0);

  std::vector<std::string> command{"export", "canvas", "reports", "reports/canvas-grades.csv"};
  EXPECT_EQ(runGrader(command, scratch).code, 2);
  EXPECT_EQ(scratch.read("reports/canvas-grades.csv"), gradebook);
  command.insert(command.end(), {"--out", "upload"});
  EXPECT_EQ(runGrader(command, scratch).code, 0);
  EXPECT_THAT(scratch.read("upload/canvas-grades.csv"), HasSubstr("\nAda,45,A,6\n"));
}

TEST_F(RoundTrip, UpdatesItsOwnGradesThroughRegradesAndKeepsTheTeachers) {
  scratch.write("class/Ada_1_assignsubmission_file/es1.tm", morra);
  scratch.write("class/Ugo_2_assignsubmission_file/es1.tm", morra);
  const auto exportAfter = [&](const std::string& ada, const std::string& ugo) {
    scratch.write("w.csv", "Identifier,Full name,Maximum grade,Grade\nParticipant 1,Ada,6," + ada +
                               "\nParticipant 2,Ugo,6," + ugo);
    EXPECT_EQ(runGrader({"grade", "class", "--only", "morra-cinese"}, scratch).code, 0);
    return runGrader({"export", "moodle", "reports", "w.csv"}, scratch);
  };
  const auto first = exportAfter("", "");
  EXPECT_EQ(first.out, "reports/moodle-grades.csv\nreports/moodle-feedback.zip\n");
  EXPECT_THAT(first.err, HasSubstr("Upload the grades first"));

  scratch.write("reports/adjustments.yaml", "Ada_1: {morra-cinese: {score: 1, reason: Late}}");
  EXPECT_THAT(exportAfter("6.00", "5.00").err, HasSubstr("Ugo already has the grade 5.00"));
  EXPECT_THAT(scratch.read("reports/moodle-grades.csv"),
              ::testing::AllOf(HasSubstr("Ada,6,2\n"), HasSubstr("Ugo,6,5.00\n")));
  EXPECT_EQ(runGrader({"export", "moodle", "reports", "w.csv", "--overwrite"}, scratch).code, 0);
  EXPECT_THAT(scratch.read("reports/moodle-grades.csv"), HasSubstr("Ugo,6,6\n"));
}

TEST_F(RoundTrip, ExportsReplaceNoFileOfTheTeachers) {
  scratch.write("class/ada/es1.tm", morra);
  scratch.write("w.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ada,,6");
  ASSERT_EQ(runGrader({"grade", "class", "--only", "morra-cinese"}, scratch).code, 0);
  using Command = std::vector<std::string>;
  for (const auto& [file, command] : std::map<std::string, Command>{
           {"up/moodle-feedback.zip",
            {"export", "moodle", "reports", "w.csv", "--out", "up", "--overwrite"}},
           {"junit.xml", {"export", "junit", "reports", "--out", "junit.xml"}},
           {"g.json", {"export", "gradescope-results", "reports", "--out", "g.json"}},
           {"up/autograder.zip", {"export", "gradescope", "up", "--only", "morra-cinese"}}}) {
    scratch.write(file, "mine");
    EXPECT_EQ(runGrader(command, scratch).code, 0);
    EXPECT_NE(scratch.read(file), "mine");
    EXPECT_EQ(scratch.read(replaced(file, ".", ".yours.")), "mine");
  }

  const Command again{"export", "moodle", "reports", "w.csv"};
  ASSERT_EQ(runGrader(again, scratch).code, 0);
  const auto edited = scratch.read("reports/moodle-grades.csv") + "Participant 2,Ugo,4,6\n";
  scratch.write("reports/moodle-grades.csv", edited);
  EXPECT_THAT(runGrader(again, scratch).err, HasSubstr("it is kept as moodle-grades.yours.csv"));
  EXPECT_EQ(scratch.read("reports/moodle-grades.yours.csv"), edited);
}

TEST_F(RoundTrip, KeepsAdjustmentsThroughRegrades) {
  scratch.write("class/rossi/morra.tm", "(0, A, 1, B, >)");
  scratch.write("class/rossi/morra (1).tm", morra);
  const std::vector<std::string> command{"grade", "class", "--only", "morra-cinese,dadi"};
  const auto undecided = runGrader(command, scratch);
  EXPECT_EQ(undecided.code, 3);
  EXPECT_THAT(undecided.err, HasSubstr("'morra.tm', 'morra (1).tm'"));

  const std::string adjustments =
      "rossi:\r\n  morra-cinese: {file: morra (1).tm}\r\n  dadi: {score: 4.5, reason: On "
      "paper}\r\n";
  scratch.write("reports/adjustments.yaml", adjustments);
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(runGrader(command, scratch).code, 0);
    EXPECT_THAT(scratch.read("reports/grades.csv"), HasSubstr("7.5"));
    EXPECT_THAT(scratch.read("reports/students/rossi.html"), HasSubstr("On paper"));
  }
  EXPECT_EQ(scratch.read("reports/adjustments.yaml"), adjustments);
}

TEST_F(RoundTrip, WritesNothingInADryRun) {
  scratch.write("class/rossi/MasterMind.java.txt", "class MasterMind {}");
  const auto finished = runGrader({"grade", "class", "--only", "mastermind", "--dry-run"}, scratch);
  EXPECT_EQ(finished.out, "rossi\n  mastermind  MasterMind.java.txt\n");
  EXPECT_FALSE(std::filesystem::exists(scratch / "reports"));
}

TEST_F(RoundTrip, GivesTheSameGradeHoweverAFileWasSaved) {
  const auto java = "// public class Old {\n" + accepted("mastermind", "MasterMind.java");
  const auto machines = savedForms(morra, "#");
  const auto programs = savedForms("package es1;\n" + java, "//");
  for (std::size_t i = 0; i < machines.size(); ++i) {
    scratch.write("class/" + std::to_string(i) + "/es1.txt", machines[i]);
    scratch.write("class/" + std::to_string(i) + "/Compito.java.txt", programs[i]);
  }
  runGrader({"grade", "class", "--only", "morra-cinese,mastermind"}, scratch);
  for (const auto* problem : {"morra-cinese", "mastermind"}) {
    EXPECT_THAT(verdicts(problem), ::testing::SizeIs(machines.size()));
    EXPECT_THAT(verdicts(problem), ::testing::Each(::testing::Pair(::testing::_, "accepted")));
  }
}

}  // namespace
}  // namespace grader::test
