#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/read_class.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/languages/table.hpp"
#include "grader/report/wording/remarks.hpp"
#include "reference/builtin.hpp"
#include "tests/exchange/gradebooks/sample_results.hpp"
#include "tests/support/scratch.hpp"

namespace grader {
namespace {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::ThrowsMessage;

FilledSheet moodle(const Results& results, const std::string& csv,
                   const FillOptions& options = {}) {
  return fillWorksheet(results, parseClassList(csv, "w.csv"), options);
}

/// Each page is the id of the student that it is about.
std::vector<std::string> pagesOf(FilledSheet& sheet) {
  const auto zip = feedbackZip(sheet, [](const StudentResult& student) { return student.id; });
  std::vector<std::string> entries;
  if (zip.empty()) {
    return entries;
  }
  UnpackBudget budget{20, mebibytes(1)};
  readArchive({"a.zip", std::string_view(zip)}, budget, [&](const ArchiveEntry& entry) {
    entries.push_back(replaced(entry.file.path, "_assignsubmission_file_/feedback.html", " = ") +
                      entry.file.bytes);
  });
  return entries;
}

TEST(Moodle, ChangesOnlyGradesAndComments) {
  auto results = outOfFifteen({scoring(13.75, "Ada Prova_1", "Ada Prova", "moodle:1"),
                               scoring({}, "Ada Prova_2", "Ada Prova", "moodle:2"),
                               scoring(1, "Zoe Zeta_9", "Zoe Zeta", "moodle:9")});
  results.students[0].problems["dadi"].mark = {.score = 1, .reason = "a<b & \"c\""};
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
                             "\"Participant 2\",\"Ada Prova\",,9.00,30.00,\n" +
                             untouched);
  EXPECT_THAT(warningsOf(sheet),
              ElementsAre("w.csv:4: Ugo Neri is not in the results; the row is left as it was",
                          "w.csv: has no row for Zoe Zeta_9",
                          "w.csv:3: Ada Prova_2 is not graded; the grade is left at 9.00"));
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
  auto sheet =
      moodle(results, "Identifier,Full name,Grade,Maximum grade\nParticipant 12,Niccolò A_B/C,,15");
  EXPECT_THAT(pagesOf(sheet), ElementsAre("Niccolò A B C_12 = Niccolò A B_12"));
}

TEST(Moodle, ATypedNameClaimsNoRowAndItsOwnerGetsNoZero) {
  auto results = outOfFifteen({scoring(3, "s1", "Ugo Neri"), scoring(4, "prova", "Zoe Zeta"),
                               absent("Ugo Neri_2", "Ugo Neri", "moodle:2")});
  results.students[0].nameIsTyped = results.students[1].nameIsTyped = true;
  const auto sheet =
      moodle(results,
             "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ada Prova,,15\n"
             "Participant 2,Ugo Neri,,15\nParticipant 3,Zoe Zeta,,15\n");
  EXPECT_THAT(cellsUnder("Grade", sheet.bytes), ElementsAre("4", "", ""));
  EXPECT_THAT(warningsOf(sheet),
              ElementsAre(HasSubstr("Zoe Zeta is not in"), HasSubstr("only what the student typed"),
                          HasSubstr("Ugo Neri gets no zero while work such as 's1' has no row")));
}

TEST(Moodle, NeverTakesAGroupForTheBlindParticipantWithItsNumber) {
  const auto results = outOfFifteen(
      {scoring(1, "Lab 1A_1", "Lab 1A", "moodle:1"), scoring(2, "Lab 1A_2", "Lab 1A", "moodle:2"),
       scoring(3, "C++_3", "C++", "moodle:3"), scoring(4, "C#_4", "C#", "moodle:4")});
  const auto sheet =
      moodle(results,
             "Identifier,Group,Grade,Maximum grade\nParticipant 1,Lab 1/A,,15\n"
             "Participant 2,Lab 1A,,15\nParticipant 3,C#,,15\nParticipant 4,C++,,15");
  EXPECT_THAT(cellsUnder("Grade", sheet.bytes), ElementsAre("", "", "4", "3"));
}

TEST(Moodle, SendsGroupsNothingUnderAMembersNumberUnlessTheDownloadDid) {
  const auto results = outOfFifteen(
      {absent("Ada_1", "Ada", "moodle:1"), scoring(4, "Blu-Ugo_2", "Blu-Ugo", "moodle:2")});
  auto sheet = moodle(results,
                      "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Ada,Ada,,15\n"
                      "Participant 2,Ugo,Blu,,15\n");
  EXPECT_THAT(cellsUnder("Grade", sheet.bytes), ElementsAre("0", "4"));
  EXPECT_THAT(pagesOf(sheet), ElementsAre("Blu-Ugo_2 = Blu-Ugo_2"));
}

class TeachersMarks : public ::testing::Test {
 protected:
  /// Ada's last two cells, in a worksheet where Ugo has nothing yet.
  FilledSheet fill(double score, const std::string& cells) {
    results = outOfFifteen(
        {scoring(score, "Ada_1", "Ada", "moodle:1"), scoring(1, "Ugo_2", "Ugo", "moodle:2")});
    auto sheet = moodle(results,
                        "Identifier,Full name,Maximum grade,Grade,Feedback comments\n"
                        "Participant 1,Ada,15," +
                            cells + "\nParticipant 2,Ugo,15,,\n",
                        options);
    options.exported = sheet.exported;
    return sheet;
  }

  std::string gradeAfter(double score, const std::string& cells) {
    return cellsUnder("Grade", fill(score, cells).bytes).front();
  }

  Results results;
  FillOptions options;
};

TEST_F(TeachersMarks, AreKeptWithNothingThatContradictsThem) {
  auto sheet = fill(3, "\"7,50\",");
  EXPECT_THAT(sheet.bytes, HasSubstr("Ada,15,\"7,50\",\n"));
  EXPECT_THAT(pagesOf(sheet), ElementsAre("Ugo_2 = Ugo_2"));
  EXPECT_THAT(warningsOf(sheet), ElementsAre("w.csv:2: Ada already has the grade 7,50, which is "
                                             "kept; --overwrite would give 3"));
  sheet = fill(3, ",See me");
  EXPECT_THAT(sheet.bytes, HasSubstr("Ada,15,3,\"See me\"\n"));
  EXPECT_THAT(warningsOf(sheet), ElementsAre(HasSubstr("a comment, which is kept: 'See me'")));
}

TEST_F(TeachersMarks, AreReplacedOnRequest) {
  options.overwrite = true;
  const auto sheet = fill(3, "7.50,See me   ");
  EXPECT_THAT(sheet.bytes, HasSubstr("Ada,15,3,\"<p>Dadi: 3/15</p>\"\n"));
  EXPECT_THAT(warningsOf(sheet), ElementsAre(HasSubstr("7.50 of Ada is replaced by 3"),
                                             HasSubstr("is replaced: 'See me'")));
}

TEST_F(TeachersMarks, AreToldFromThoseOfEarlierExports) {
  EXPECT_EQ(gradeAfter(3, ","), "3");
  const auto updated = fill(4, "3.00,Dadi: 3/15   ");
  EXPECT_THAT(updated.bytes, HasSubstr("Ada,15,4,\"<p>Dadi: 4/15</p>\"\n"));
  EXPECT_THAT(updated.warnings, IsEmpty());
  EXPECT_THAT(warningsOf(fill(5, "3.00,")), ElementsAre(HasSubstr("before the last")));
  EXPECT_EQ(gradeAfter(6, "5.00,"), "6");
  EXPECT_EQ(gradeAfter(6, "3.00,"), "3.00");
}

TEST_F(TeachersMarks, DoNotBecomeOursByAgreeing) {
  EXPECT_THAT(fill(3, "3.00,").warnings, IsEmpty());
  EXPECT_EQ(gradeAfter(4, "3.00,"), "3.00");
}

TEST_F(TeachersMarks, InTheEditorAreNotUploadedFlat) {
  for (const std::string comment : {"See this link   ", "   ", R"("print ""\"""" ")"}) {
    auto sheet = fill(3, "," + comment);
    EXPECT_THAT(cellsUnder("Full name", sheet.bytes), ElementsAre("Ugo")) << comment;
    EXPECT_EQ(
        sheet.gradesOnly,
        bom + "Identifier,\"Full name\",\"Maximum grade\",Grade\n\"Participant 1\",Ada,15,3\n");
    sheet = fill(3, "9," + comment);
    EXPECT_THAT(cellsUnder("Full name", sheet.bytes), ElementsAre("Ugo"));
    EXPECT_EQ(sheet.gradesOnly, "");
  }
}

TEST(Moodle, GivesAZeroOnlyWhenNoWorkCanStillCome) {
  constexpr std::time_t firstOfJune2030 = 1'906'502'400;
  const auto results = outOfFifteen({absent("Ada_1", "Ada", "moodle:1")});
  const std::string english = "No submission - Extension granted until: ";
  const std::string italian = "Nessuna consegna - Proroga concessa fino a: ";
  for (const auto& [status, grade, overwritten] : std::vector<std::array<std::string, 3>>{
           {"No submission - Assignment is overdue by: 1 day -  - ", "0", "0"},
           {english + "Sunday, 2 June 2030, 9:00 AM -  - ", "", "0"},
           {english + "Friday, 31 May 2030, 11:00 PM", "", "0"},
           {english + "Friday, 31 May 2030, 11:00 AM", "0", "0"},
           {english + "Thursday, May 30, 2030, 11:59 PM", "0", "0"},
           {english + "01/02/20", "", "0"},
           {italian + "giovedì, 1 agosto 2030, 18:20 -  - ", "", "0"},
           {italian + "giovedì, 30 maggio 2030, 18:20 -  - ", "0", "0"},
           {"Submitted for grading -  - ", "", ""},
           {"Consegnato per la valutazione", "", ""}}) {
    const auto csv =
        "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 1,Ada,\"" + status + "\",,15";
    auto sheet = moodle(results, csv, {.downloadedAt = firstOfJune2030});
    EXPECT_THAT(cellsUnder("Grade", sheet.bytes), ElementsAre(grade)) << status;
    EXPECT_EQ(pagesOf(sheet).empty(), grade.empty()) << status;
    EXPECT_TRUE(!grade.empty() || !sheet.warnings.empty()) << status;
    sheet = moodle(results, csv, {.overwrite = true});
    EXPECT_THAT(cellsUnder("Grade", sheet.bytes), ElementsAre(overwritten)) << status;
  }
}

/// Downloads and worksheets that Moodle 4.5 wrote.
class RealMoodle : public ::testing::Test {
 protected:
  static ClassList worksheet(const std::string& name) {
    return parseClassList(readFile(fixture(name + ".csv")), "w.csv");
  }

  static std::filesystem::path fixture(const std::string& name) {
    return test::inRepository("tests/exchange/gradebooks/moodle") / name;
  }

  /// Those with work score 1, 2, 3 and so on, in the order of their ids.
  FilledSheet fill(const std::string& name, bool withRoster = true) {
    const auto catalog =
        loadCatalog(test::inRepository("problems"), {"mastermind"}, reference::builtins());
    const auto& languages = builtinLanguages();
    const auto sheet = worksheet(name + "-worksheet");
    const ClassSource source{.path = fixture(name + "-download.zip"),
                             .roster = withRoster ? std::optional(sheet) : std::nullopt};
    results = {.problems = {{.id = "dadi", .title = "Dadi", .points = 30}}};
    int score = 0;
    for (const auto& one : readClass(source, Matcher(catalog, languages)).submissions) {
      auto& student = results.students.emplace_back(
          one.entries.empty() ? absent(one.id, one.name, one.platformId)
                              : scoring(++score, one.id, one.name, one.platformId));
      student.notes = one.notes;
      student.hasNamesake = one.hasNamesake;
    }
    return fillWorksheet(results, sheet);
  }

  std::vector<std::string> shownNames() const {
    std::vector<std::string> names;
    std::ranges::transform(results.students, std::back_inserter(names), displayName);
    return names;
  }

  std::string notes() const {
    std::string all;
    for (const auto& student : results.students) {
      all += student.notes.empty() ? "" : student.name + " > " + student.notes + "\n";
    }
    return all;
  }

  Results results;
};

TEST_F(RealMoodle, GroupsGetOneFolderWithTheirOwnNumber) {
  for (const auto* name : {"group", "groupblind"}) {
    for (const bool withRoster : {true, false}) {
      auto sheet = fill(name, withRoster);
      EXPECT_THAT(pagesOf(sheet), ElementsAre("Gruppo A_1 = Gruppo A_1", "Gruppo B_2 = Gruppo B_2",
                                              "Gruppo C_3 = Gruppo C_3"));
      EXPECT_THAT(warningsOf(sheet), Contains(HasSubstr("feedback file to 'Default group'")));
    }
  }
  EXPECT_THAT(cellsUnder("Grade", fill("group").bytes),
              ElementsAre("3", "4", "2", "2", "0", "3", "4", "1"));
}

TEST_F(RealMoodle, GroupsAreFoundHoweverTheZipSpellsThem) {
  for (const bool withRoster : {false, true}) {
    auto sheet = fill("names", withRoster);
    EXPECT_THAT(cellsUnder("Grade", sheet.bytes),
                ElementsAre("4", "1", "3", "3", "2", "4", "1", "2"));
    EXPECT_THAT(pagesOf(sheet), AllOf(SizeIs(4), Contains("Ramp;D_502 = Ramp;D_502")));
  }
  EXPECT_THAT(shownNames(), ElementsAre("Lab 1/A", "Plain", "Quelli dell'Aula 3", "R&D"));
}

TEST_F(RealMoodle, OnlineTextIsLeftOut) {
  const auto bytes = fill("quote").bytes;
  EXPECT_THAT(bytes, Not(AnyOf(HasSubstr("Online text"), HasSubstr("\\"))));
  EXPECT_THAT(cellsUnder("Grade", bytes), ElementsAre("2", "1", "3", "0", "0", "0", "0", "4"));
  EXPECT_THAT(fill("it").bytes, Not(HasSubstr("Testo online")));
}

TEST_F(RealMoodle, LatenessExtensionsAndDraftsAreNoted) {
  EXPECT_THAT(warningsOf(fill("en")),
              ElementsAre("w.csv:4: Moodle says of Niccolò D'Angelo: 22 hours late",
                          HasSubstr("Łęcka: Extension granted until: Saturday, 26 December"),
                          HasSubstr("Bea Bozza: Draft (not submitted)")));
  const auto sheet = fill("it");
  EXPECT_EQ(
      notes(),
      "Bea Bozza > Moodle: Bozza (non consegnato)\n"
      "Niccolò D'Angelo > Moodle: 22 ore in ritardo\n"
      "Zoë Müller-Łęcka > Moodle: Proroga concessa fino a: sabato, 26 dicembre 2026, 18:20\n");
  EXPECT_THAT(cellsUnder("Valutazione", sheet.bytes),
              ElementsAre("2", "3", "4", "6", "0", "5", "1", "7"));
  EXPECT_THAT(sheet.advice.at(1).text(), HasSubstr("Consenti la modifica"));
}

TEST_F(RealMoodle, TablesTellEveryoneApart) {
  fill("blind");
  EXPECT_THAT(shownNames(), AllOf(Contains("Participant 25"), Contains("Participant 26")));
  fill("en");
  EXPECT_THAT(shownNames(),
              ElementsAre("Anna Assente", "Bea Bozza", "Mario Rossi (3)", "Mario Rossi (6)",
                          "Niccolò D'Angelo", "Teo De Testo", "Zoë Müller-Łęcka", "伟 李"));
}

TEST_F(RealMoodle, AnUploadedGradeIsKnownAgain) {
  for (const auto& [name, number] : {std::pair{"en", "6"}, {"it", "20"}}) {
    const auto exportOf = [file = std::string(name), who = std::string(number)](
                              double score, const char* sheet, const ExportedCells& exported) {
      const Results one{.problems = {{.id = "dadi", .title = "MasterMind", .points = 10}},
                        .students = {scoring(score, "x", "Mario Rossi", "moodle:" + who)}};
      return fillWorksheet(one, worksheet(file + sheet), {.exported = exported});
    };
    const auto first = exportOf(8.75, "-worksheet", {});
    EXPECT_THAT(exportOf(9, "-worksheet-2", first.exported).bytes,
                AllOf(HasSubstr(",27,"), HasSubstr("<p>MasterMind: 9/10</p>")));
    EXPECT_THAT(warningsOf(exportOf(9, "-worksheet-2", {})), Contains(HasSubstr("is kept")));
  }
}

}  // namespace
}  // namespace grader
