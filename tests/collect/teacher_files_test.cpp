#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Adjusting = Classroom;

TEST_F(Adjusting, SettlesRivalsAndSetsScores) {
  const auto submission =
      submit({{"a/dadi.tm", machine}, {"a/dadi (1).tm", otherMachine}},
             "dadi: {file: dadi (1).tm}, scopa: {score: 20.5, reason: On paper}");
  EXPECT_EQ(filesByProblem(submission), (Summary{{"dadi", "a/dadi (1).tm"}}));
  EXPECT_EQ(submission.marks.at("scopa").score, 20.5);
  EXPECT_EQ(submission.marks.at("scopa").reason, "On paper");
}

TEST_F(Adjusting, MovesAMisnamedFile) {
  EXPECT_EQ(match({{"scopa.tm", machine}}, "dadi: {file: scopa.tm}"),
            (Summary{{"dadi", "scopa.tm"}}));
}

TEST_F(Adjusting, PointsAtEachMistake) {
  handIn({{"rossi/a/dadi.tm", machine}, {"rossi/b/dadi.tm", otherMachine}, {"verdi/x", ""}});
  for (const auto& [yaml, error] :
       Files{{"rosi: {}", "1:1: unknown student 'rosi'; did you mean 'rossi'?"},
             {"rossi:\n  dady: {file: x}", "2:3: unknown problem 'dady'; did you mean 'dadi'?"},
             {"rossi:\n  dadi: {file: a/dady.tm}", "2:16: unknown file 'a/dady.tm'; did you mean"},
             {"rossi:\n  dadi: {file: dadi.tm}", "2:16: more than one file has this name"},
             {"rossi:\n  dadi: {score: 16, reason: x}", "2:17: dadi is worth 15 points at most"},
             {"rossi:\n  dadi: {score: -1, reason: x}", "2:17: expected a number"},
             {"rossi:\n  dadi: {score: 1}", "2:9: the key 'reason' is missing"},
             {"rossi:\n  dadi: {reason: x}", "2:3: expected a 'file', a 'score'"}}) {
    const auto& text = yaml;
    EXPECT_THAT(errorOf([&] {
                  adjust(text);
                  read();
                }),
                StartsWith("adjustments.yaml:" + error));
  }
}

TEST_F(Adjusting, AllowsForProblemsAndStudentsThatAreLeftOut) {
  choose({"dadi"});
  handIn({{"rossi/dadi.tm", machine}, {"verdi/dadi.tm", machine}});
  adjust("rossi: {scopa: {score: 1, reason: x}}\nverdi: {dadi: {file: none}}\nneri: {}");
  source.roster = parseClassList("rossi\nverdi\nbianchi\n", "roster.csv");
  source.wanted = [](const std::string& id) { return id == "rossi"; };
  EXPECT_EQ(summaries(), (std::map<std::string, Summary>{{"rossi", {{"dadi", "dadi.tm"}}}}));
}

class Roster : public Classroom {
 protected:
  std::vector<std::string> roll(const std::string& csv) {
    source.roster = parseClassList(csv, "roster.csv");
    std::vector<std::string> lines;
    for (const auto& one : read().submissions) {
      lines.push_back(one.id + "=" + one.name + (one.entries.empty() ? " absent" : "") +
                      (one.warnings.empty() ? "" : " unlisted"));
    }
    return lines;
  }
};

TEST_F(Roster, IsReadAsSpreadsheetsSaveIt) {
  handIn({{"rossi/dadi.tm", machine}, {"verdi/dadi.tm", machine}});
  for (const auto* csv :
       {"id,name\nrossi,Ada Rossi\nneri,Niccolò Neri\nverdi,Ugo Verdi",
        "\xEF\xBB\xBF\"ID\",\"Name\"\r\nrossi,Ada Rossi\r\nneri,Niccolò Neri\r\nverdi,Ugo "
        "Verdi\r\n",
        "sep=;\nClasse 3A, 2026;;\n;;\nMatricola;Cognome;Nome\nrossi;Rossi;Ada\n;;\n\n"
        "neri;Neri;Niccol\xF2\nverdi; Verdi ;Ugo\n;;\n",
        "Full name\tUsername\rAda\xC2\xA0Rossi\tROSSI\rNiccolò Neri\tneri\rUgo Verdi\tverdi",
        "id, name\nrossi, \"Ada Rossi\"\nneri, Niccolò Neri\nid, name\nverdi, Ugo "
        "Verdi\n---\nTotal, 3",
        "rossi;Ada Rossi\nneri;Niccolò Neri\nverdi;Ugo Verdi\n"}) {
    EXPECT_THAT(roll(csv),
                ElementsAre("neri=Niccolò Neri absent", "rossi=Ada Rossi", "verdi=Ugo Verdi"))
        << csv;
  }
}

TEST_F(Roster, PairsByNameOnlyWhenThereIsNoDoubt) {
  handIn({{"prova_ada/dadi.tm", machine}, {"rossi/dadi.tm", machine}, {"verdi/dadi.tm", machine}});
  EXPECT_THAT(roll("name\nAda Prova\nEva Rossi\nUgo Rossi\nVerdi, Zoe"),
              ElementsAre("Eva Rossi=Eva Rossi absent", "Ugo Rossi=Ugo Rossi absent",
                          "prova_ada=Ada Prova", "rossi=rossi unlisted", "verdi=Verdi, Zoe"));
}

TEST_F(Roster, MayBeAMoodleWorksheet) {
  handIn({{"Ada Prova_2_assignsubmission_file/dadi.tm", machine}});
  EXPECT_THAT(roll("Identificativo,Nome\nPartecipante1,Ada Prova\nPartecipante2,Ada Prova"),
              ElementsAre("Ada Prova_1=Ada Prova absent", "Ada Prova_2=Ada Prova"));
}

TEST_F(Roster, MayBeACanvasGradebook) {
  handIn({{"provaada_45_1_dadi.tm", machine}});
  EXPECT_THAT(
      roll("Student,ID,Section\n  Points Possible,,\n\"Prova, Ada\",45,A\n\"Neri, Ugo\",46,A"),
      ElementsAre("neriugo_46=Neri, Ugo absent", "provaada_45=Prova, Ada"));
}

TEST_F(Roster, HasIdsThatASpreadsheetRewrote) {
  for (const std::string id : {"00123", "045", "0067", "niccolo\xCC\x80", "1-2"}) {
    handIn({{id + "/dadi.tm", machine}});
  }
  EXPECT_THAT(roll("id,name\n123,A\n45.00,B\n'0067,C\nniccolò,D\n02-Jan,E\n2-1,F"),
              ElementsAre("00123=A", "0067=C", "02-Jan=E absent unlisted", "045=B",
                          "1-2=1-2 unlisted", "2-1=F absent", "niccolo\xCC\x80=D"));
  EXPECT_THAT(read().submissions.at(2).warnings.at(0).message.text(), HasSubstr("into a date"));
  EXPECT_THAT(errorOf([&] { roll("id;name\n1;A\n1,23457E+11;B"); }),
              HasSubstr("csv:3: a spreadsheet has rounded an id to '1,23457E+11'"));
}

TEST_F(Roster, OutranksATypedName) {
  handIn({{"rossi/submission.yaml", "name: Ugo Verdi"},
          {"rossi/dadi.tm", machine},
          {"s2/submission.yaml", "name: Ada Rossi"},
          {"s2/dadi.tm", machine}});
  EXPECT_THAT(roll("id,name\nrossi,Ada Rossi"),
              ElementsAre("rossi=Ada Rossi", "s2=Ada Rossi unlisted"));
  const auto submissions = read().submissions;
  EXPECT_FALSE(submissions[0].nameIsTyped);
  EXPECT_TRUE(submissions[1].nameIsTyped);
  EXPECT_TRUE(submissions[1].hasNamesake);
}

TEST_F(Roster, MakesNobodyAbsentWhoseWorkMayBeElsewhere) {
  scratch.write("moodle/Ada_1_assignsubmission_file/dadi.tm", machine);
  source.roster = parseClassList(
      "Identifier,Full name,Status\nParticipant 1,Ada,Submitted for grading\n"
      "Participant 2,Ugo,Submitted for grading\nParticipant 3,Zoe,No submission",
      "roster.csv");
  auto all = summaries("moodle");
  EXPECT_THAT(all["Ugo_2"]["dadi"], HasSubstr("download it again"));
  EXPECT_EQ(all.at("Zoe_3"), Summary());

  handIn({{"team1_45_1_dadi.tm", machine}});
  source.roster = parseClassList("Student,ID,Section\nAda,45,A\nUgo,46,A", "roster.csv");
  EXPECT_THAT(summaries()["ugo_46"]["dadi"], HasSubstr("under a teammate's number"));
  EXPECT_THAT(roll("Student,ID,Section,Group\nAda,45,A,Team 1\nUgo,46,A,Team 1\nZoe,47,A,Team 2"),
              ElementsAre("team1_45=Team 1", "zoe_47=Zoe absent"));
}

TEST_F(Roster, SaysWhatIsWrongWithIt) {
  handIn({{"rossi/dadi.tm", machine}});
  EXPECT_THAT(errorOf([&] { roll("id\nneri\n\nneri"); }),
              HasSubstr("csv:4: 'neri' is listed twice"));
  EXPECT_THAT(errorOf([&] { roll("id,name\na,b\nc,\"d\ne,f"); }), HasSubstr("csv:3: a quote is"));
  EXPECT_THAT(errorOf([&] { roll("id,name\n"); }), HasSubstr("lists no students"));
  EXPECT_THAT(errorOf([&] { roll(pack({{"xl/a"}})); }), HasSubstr("save it as CSV"));
  EXPECT_THAT(errorOf([&] { roll("%PDF-1.4\n1 0 obj\n"); }), HasSubstr("is not a table"));
}

}  // namespace
}  // namespace grader::test
