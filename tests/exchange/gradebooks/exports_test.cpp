#include <gmock/gmock.h>

#include "grader/collect/downloads/archive.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string bom = "\xEF\xBB\xBF";

StudentResult scoring(std::optional<double> score, const std::string& id, const std::string& name,
                      const std::string& platformId = "") {
  StudentResult student{.id = id, .name = name, .platformId = platformId, .score = score};
  student.problems["dadi"].score = score;
  return student;
}

Results outOfFifteen(std::vector<StudentResult> students) {
  return {.problems = {{.id = "dadi", .title = "Dadi", .points = 15}},
          .students = std::move(students)};
}

std::vector<std::string> warningsOf(const FilledSheet& sheet) {
  std::vector<std::string> texts;
  std::ranges::transform(sheet.warnings, std::back_inserter(texts), describe);
  return texts;
}

FilledSheet moodle(const Results& results, const std::string& csv) {
  return fillWorksheet(results, parseClassList(csv, "w.csv"));
}

TEST(Moodle, ChangesOnlyGradesAndComments) {
  auto results = outOfFifteen({scoring(13.75, "Ada Prova_1", "Ada Prova", "moodle:1"),
                               scoring({}, "Ada Prova_2", "Ada Prova", "moodle:2"),
                               scoring(1, "Zoe Zeta_9", "Zoe Zeta", "moodle:9")});
  results.students[0].problems["dadi"].adjustment = {"a<b & \"c\""};
  const std::string header =
      bom + "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\n";
  const std::string untouched =
      "\"Participant 3\",\"Ugo Neri\",\"No, \"\"x\"\"\ny\",4.00,30.00,ok\n";
  const auto sheet =
      moodle(results, header + "\"Participant 1\",\"Ada Prova\",,,30.00,\n" +
                          "\"Participant 2\",\"Ada Prova\",,9.00,30.00,\n" + untouched);
  EXPECT_EQ(sheet.bytes, header +
                             "\"Participant 1\",\"Ada Prova\",,27.5,30.00,"
                             "\"<p>Dadi: 13.75/15 (a&lt;b &amp; \"\"c\"\")</p>\"\n"
                             "\"Participant 2\",\"Ada Prova\",,,30.00,\n" +
                             untouched);
  EXPECT_THAT(warningsOf(sheet),
              ElementsAre("w.csv:4: Ugo Neri is not in the results; the row is left as it was",
                          "Ada Prova_2 is not graded; the grade is left blank",
                          "w.csv: has no row for Zoe Zeta_9"));
}

TEST(Moodle, TakesAnItalianWorksheetThatASpreadsheetHasSaved) {
  const auto sheet =
      moodle(outOfFifteen({scoring(10, "Partecipante_7", "Partecipante", "moodle:7")}),
             "Voti;;;;\r\n\r\nIdentificativo;Nome;Valutazione;Valutazione massima;La "
             "valutazione pu\xF2 essere cambiata\r\nPartecipante7;Ada;;100,00;No\r\n");
  EXPECT_EQ(sheet.bytes, bom +
                             "Identificativo,Nome,Valutazione,\"Valutazione massima\",\"La "
                             "valutazione può essere cambiata\"\n"
                             "Partecipante7,Ada,66.67,\"100,00\",No\n");
  EXPECT_THAT(warningsOf(sheet), ElementsAre(HasSubstr("has locked the grade of Ada")));
}

TEST(Moodle, FindsFoldersByEmailOrNameButNeverANamesake) {
  const auto sheet =
      moodle(outOfFifteen({scoring(1, "a.prova", "a.prova"), scoring(2, "neri_ugo", "neri_ugo"),
                           scoring(3, "zeta", "Zoe Zeta")}),
             "Identifier,Full name,Email address,Grade,Maximum grade\n"
             "Participant 1,Ada Prova,a.prova@example.org,,15\nParticipant 2,Ugo Neri,,,15\n"
             "Participant 3,Zoe Zeta,,,15\nParticipant 4,Zoe Zeta,,,15\n");
  EXPECT_THAT(sheet.bytes, HasSubstr("org,1,15\n\"Participant 2\",\"Ugo Neri\",,2,15\n"));
  EXPECT_EQ(sheet.rows.size(), 2);
}

TEST(Moodle, DoesNotTakeAGroupsNumberForAParticipants) {
  const auto results = outOfFifteen({scoring(9, "Team A_2", "Team A", "moodle:2")});
  const auto sheet = moodle(results,
                            "Identifier,Full name,Group,Grade,Maximum grade\n"
                            "Participant 1,Ada,Team A,,15\nParticipant 2,Ugo,Team B,,15\n"
                            "Participant 3,Zoe,Team A,,15\n");
  ASSERT_EQ(sheet.rows.size(), 2);
  EXPECT_EQ(sheet.rows[0].listed.student.name + sheet.rows[1].listed.student.name, "AdaZoe");
  EXPECT_THAT(
      [&] { moodle(results, "Identifier,Name,Grade,Maximum grade\nParticipant 2,Ugo,,15"); },
      ThrowsMessage<InputError>(HasSubstr("lists none of the students")));
}

TEST(Moodle, RefusesASheetThatItCannotScaleTo) {
  const auto results = outOfFifteen({scoring(9, "Participant_1", "Participant", "moodle:1")});
  EXPECT_THAT([&] { moodle(results, "Identifier,Grade,Scale\nParticipant 1,,A"); },
              ThrowsMessage<InputError>(HasSubstr("w.csv:1: has no 'Maximum grade'")));
  EXPECT_THAT([&] { moodle(results, "Identifier,Grade,Maximum grade\nParticipant 1,,n/a"); },
              ThrowsMessage<InputError>(HasSubstr("w.csv:2: expected a maximum grade")));
}

TEST(Moodle, NamesFeedbackAsItsImporterExpects) {
  const auto results = outOfFifteen({scoring(9, "Niccolò A B_12", "Niccolò A B", "moodle:12")});
  const auto sheet =
      moodle(results, "Identifier,Full name,Grade,Maximum grade\nParticipant 12,Niccolò A_B/C,,15");
  const auto zip = feedbackZip(sheet.rows, [](const StudentResult& student) { return student.id; });
  std::vector<std::string> entries;
  UnpackBudget budget{10, mebibytes(1)};
  readArchive({"a.zip", std::string_view(zip)}, budget, [&](const ArchiveEntry& entry) {
    entries.push_back(entry.file.path + " = " + entry.file.bytes);
  });
  EXPECT_THAT(entries, ElementsAre("Niccolò A B C_12_assignsubmission_file_/feedback.html = "
                                   "Niccolò A B_12"));
}

class Canvas : public ::testing::Test {
 protected:
  static FilledSheet fill(const std::string& csv, const std::string& assignment) {
    static const auto results = outOfFifteen({scoring(12, "provaada_45", "provaada", "canvas:45"),
                                              scoring({}, "neriugo_46", "neriugo", "canvas:46")});
    return fillGradebook(results, parseClassList(csv, "g.csv"), assignment);
  }

  const std::string top =
      "Student,ID,\"SIS Login ID\",Section,\"Quiz (11)\",\"Dadi (v2) (12)\",\"Final Score\"\n"
      ",,,,,\"Manual Posting\",\n"
      "\"    Points Possible\",,,,5.00,\"1,000.00\",\"(read only)\"\n";
  const std::string gradebook =
      top + "\"Prova, Ada\",45,ap,A,4.00,,80\n\"Neri, Ugo\",46,un,A,3.00,7,60\n";
};

TEST_F(Canvas, ChangesOnlyTheChosenAssignment) {
  for (const auto* assignment : {"dadi (V2)", "12", "Dadi (v2) (12)"}) {
    EXPECT_EQ(fill(gradebook, assignment).bytes,
              bom + top + "\"Prova, Ada\",45,ap,A,4.00,800,80\n\"Neri, Ugo\",46,un,A,3.00,,60\n");
  }
}

TEST_F(Canvas, DoesNotGuessTheAssignment) {
  EXPECT_THAT([&] { fill(gradebook, ""); },
              ThrowsMessage<InputError>(HasSubstr("--assignment: 'Quiz (11)', 'Dadi (v2) (12)'")));
}

TEST_F(Canvas, SaysWhenItCannotScaleAndWhoIsLeftOver) {
  const auto sheet =
      fill("LastName,FirstName,ID,Section,Dadi (1)\nProva,Ada,45,A,\nZeta,Zoe,9,A,", "");
  EXPECT_THAT(sheet.bytes, HasSubstr("\nProva,Ada,45,A,12\nZeta,Zoe,9,A,\n"));
  EXPECT_THAT(warningsOf(sheet),
              ElementsAre(HasSubstr("Zeta, Zoe is not in the results"),
                          HasSubstr("no row for neriugo_46"), HasSubstr("not scaled")));
}

}  // namespace
}  // namespace grader
