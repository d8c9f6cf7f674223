#include "grader/collect/listing.hpp"
#include "grader/collect/samples.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;
using ::testing::StartsWith;
using Matching = Classroom;

TEST_F(Matching, KnowsTheNamesThatPeopleUse) {
  for (const std::string name : {"dadi.tm",
                                 "DADI.TM",
                                 "Dadi.t",
                                 "dadi.txt",
                                 "dadi",
                                 "dadi.tm.txt",
                                 "dadi.txt.txt",
                                 "dadi (1).tm",
                                 "dadi-1.tm",
                                 "dadi - Copia (2).txt",
                                 "Copy of dadi.tm",
                                 "dadi–finale.tm",
                                 "es7.tm",
                                 "ex7.txt",
                                 "Es. 7.txt",
                                 "es.7",
                                 "Problema 7.tm",
                                 "esercizio_07.tm",
                                 "7.tm",
                                 "07.txt",
                                 "p7.t",
                                 "es7-1.tm",
                                 "es7 (3).tm",
                                 "Problema n°7.txt",
                                 "rossi esercizio n. 7.tm",
                                 "rossi_dadi_v2.tm",
                                 "RossiDadi.tm",
                                 "rossi.dadi",
                                 "es3_dadi.tm",
                                 "I Dadi.mdt",
                                 "07-dadi.tm",
                                 "a/b/c/dadi.tm",
                                 "dadi/soluzione.tm",
                                 "es7/main.txt",
                                 "dadi/1.tm",
                                 "dadi/es1.tm",
                                 "es7/2.tm",
                                 "es1/es7.tm",
                                 "scopa/dadi.tm",
                                 "dadi\xC2\xA0(1).tm",
                                 "progs/problem7.t"}) {
    EXPECT_EQ(match({{name, machine}}), (Summary{{"dadi", name}}));
  }
}

TEST_F(Matching, TellsSimilarNamesApart) {
  for (const auto& [name, id] : Files{{"es1.tm", "morra-cinese"},
                                      {"es10.tm", "tris"},
                                      {"es1-1.tm", "morra-cinese"},
                                      {"es-10 (1).tm", "tris"},
                                      {"BlackJack.tm", "black-jack"},
                                      {"Super Alan Bros..txt", "super-alan-bros"},
                                      {"PARI_E_DISPARI.t", "pari-e-dispari"},
                                      {"Sette e Mezzo 2.tm", "sette-e-mezzo"}}) {
    EXPECT_EQ(match({{name, machine}}), (Summary{{id, name}}));
  }
}

TEST_F(Matching, ReadsAMachinesTitleButNotItsRemarks) {
  EXPECT_EQ(match({{"a.tm", "# Problema 7\n" + machine}}), (Summary{{"dadi", "a.tm"}}));
  for (const std::string remark : {"# as in dadi\n", "# 1\n"}) {
    auto found = match({{"a.tm", remark + machine}});
    EXPECT_THAT(found["dadi"], StartsWith("? no file is named for it"));
    EXPECT_THAT(found["morra-cinese"], StartsWith("? no file is named for it"));
  }
}

TEST_F(Matching, DoesNotGuessBetweenTwoMachines) {
  EXPECT_EQ(match({{"dadi.tm", machine}, {"dadi (1).tm", otherMachine}}),
            (Summary{{"dadi",
                      "? more than one file could be the answer: 'dadi.tm', 'dadi (1).tm'; name "
                      "the right one under 'file' in adjustments.yaml"}}));
}

TEST_F(Matching, DoesNotGuessBetweenTwoPrograms) {
  const std::string c = "int main() { return 0; }";
  for (const auto& files :
       std::vector<Files>{{{"dice421_latest.py", "input()"}, {"dice421_old.py", "print(input())"}},
                          {{"421.py", "input()"}, {"dice-421/main.c", c}},
                          {{"421/main.c", c}, {"421/main (1).c", "int main() {}"}},
                          {{"MasterMind.java", masterMind}, {"Esercizio.java", otherMasterMind}},
                          {{"v1/421/main.py", "import a\ninput()"},
                           {"v1/421/a.py", "x = 1"},
                           {"v2/421/main.py", "import a\ninput()"},
                           {"v2/421/a.py", "x = 2"}}}) {
    EXPECT_THAT(match(files).begin()->second, StartsWith("? more than one file could be the"))
        << files.front().first;
  }
}

TEST_F(Matching, TakesCopiesAsOneAnswerHoweverTheyWereSaved) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : machine) {
    utf16 += {letter, '\0'};
  }
  EXPECT_EQ(match({{"dadi.tm", machine},
                   {"dadi (1).txt", utf16},
                   {"dadi (2).txt",
                    "\xEF\xBB\xBF(0,\xC2\xA0"
                    "A, 1, B, >)\r\n\r\n"},
                   {"dadi (3).txt",
                    "(0,\xA0"
                    "A, 1, B, >)\r"},
                   {"dadi (4).tm", "# to do\n"}}),
            (Summary{{"dadi", "dadi.tm"}, {"unmatched", "dadi (4).tm"}}));
}

TEST_F(Matching, SaysWhatADocumentIs) {
  for (const auto& [bytes, kind] :
       Files{{"%PDF-1.7", "PDF"},
             {"{\\rtf1 (0,A,1,B,>)}", "RTF"},
             {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + std::string(1016, '\0'), "Word"},
             {pack({{"[Content_Types].xml"}, {"word/document.xml"}}), "Word"}}) {
    for (const auto* name : {"dadi.tm", "dadi.docx", "es7/scan.pdf"}) {
      EXPECT_THAT(match({{name, bytes}}),
                  ElementsAre(Pair("dadi", AllOf(StartsWith("? "), HasSubstr(kind)))));
    }
  }
  EXPECT_EQ(match({{"dadi.pdf", "%PDF-"}, {"dadi.tm", machine}}),
            (Summary{{"dadi", "dadi.tm"}, {"unmatched", "dadi.pdf"}}));
}

TEST_F(Matching, AsksAboutANearMissInsteadOfGivingZero) {
  for (const std::string name : {"dady.tm", "ddai.txt", "dadirossi.tm", "rossi_7.tm"}) {
    EXPECT_THAT(match({{name, machine}}),
                ElementsAre(Pair("dadi", HasSubstr("the answer may be '" + name + "'")),
                            Pair("unmatched", name)));
  }
  EXPECT_THAT(match({{"soluzione.py", "input()"}})["dice-421"], HasSubstr("'soluzione.py'"));
  EXPECT_THAT(match({{"dadi_scopa.tm", machine}, {"scopa.tm", otherMachine}}),
              ElementsAre(Pair("dadi", StartsWith("? ")), Pair("scopa", "scopa.tm"),
                          Pair("unmatched", "dadi_scopa.tm")));
}

TEST_F(Matching, TakesALoneFileForALoneProblem) {
  choose({"dadi"});
  EXPECT_EQ(match({{"compito.txt", machine}, {"note.txt", "ciao"}}),
            (Summary{{"dadi", "compito.txt"}, {"unmatched", "note.txt"}}));
  EXPECT_EQ(match({{"dadi.tm", machine}, {"prova.tm", otherMachine}}),
            (Summary{{"dadi", "dadi.tm"}, {"unmatched", "prova.tm"}}));
  EXPECT_EQ(match({{"scopa.tm", machine}, {"MasterMind.java", masterMind}}), Summary());
  EXPECT_EQ(match({{"scopa.tm", machine}, {"README.md", "hi"}}),
            (Summary{{"unmatched", "README.md"}}));
  EXPECT_THAT(match({{"a.tm", machine}, {"b.tm", otherMachine}})["dadi"], HasSubstr("'a.tm', 'b"));
  EXPECT_THAT(match({{"es1.tm", machine}})["dadi"], HasSubstr("the answer may be 'es1.tm'"));
  EXPECT_EQ(match({{"es1.tm", machine}, {"es2.tm", machine}}), Summary());
  EXPECT_THAT(match({{"compito.pdf", "%PDF-"}})["dadi"], HasSubstr("PDF"));
}

TEST_F(Matching, GradesATextWithTheRightNameAsAMachine) {
  EXPECT_EQ(match({{"dadi.txt", "0 A 1 B >"}}), (Summary{{"dadi", "dadi.txt"}}));
}

TEST_F(Matching, SaysWhatAJflapFileIsAndPrefersAMachineBesideIt) {
  const std::string drawing = "<?xml version=\"1.0\"?><structure><type>turing</type></structure>";
  EXPECT_THAT(match({{"dadi.jff", drawing}})["dadi"], HasSubstr("a machine for JFLAP"));
  EXPECT_EQ(match({{"dadi.jff", drawing}, {"dadi.tm", machine}})["dadi"], "dadi.tm");
}

TEST_F(Matching, FindsJavaByWhatItDefines) {
  EXPECT_EQ(match({{"MasterMind.java.txt", masterMind}}),
            (Summary{{"mastermind", "MasterMind.java"}}));
  EXPECT_EQ(match({{"src/es1/Es1.java", "package es1;\n" + masterMind}}),
            (Summary{{"mastermind", "src/es1/Es1.java"}}));
  EXPECT_EQ(
      match({{"Compito.java",
              "\xEF\xBB\xBF// perch\xE9\nclass C { char c = '{'; char q = "
              "'\"'; int contaBall(int[] a, int[] b) { return 0; } }"},
             {"Old.java",
              "// int contaBall(int[] a) {\nclass Old { String s = \"int "
              "contaBall() {\"; } /* public class C */"},
             {"421.py", "input()"}}),
      (Summary{{"mastermind", "Compito.java"}, {"dice-421", "421.py"}, {"unmatched", "Old.java"}}));
}

TEST_F(Matching, BringsAlongAStudentsOwnTests) {
  EXPECT_EQ(match({{"MasterMind.java", masterMind},
                   {"Prove.java", "class Prove { void t() { MasterMind.contaBall(a, b); } }"}}),
            (Summary{{"mastermind", "MasterMind.java, Prove.java"}}));
  // An IDE names a test after the method, which makes it no second answer.
  const std::string junit = "import org.junit.Test;\nclass Prove { @Test void contaBall() { ";
  EXPECT_EQ(match({{"MasterMind.java", masterMind},
                   {"Prove.java", junit + "MasterMind.contaBall(a, b); } }"}}),
            (Summary{{"mastermind", "MasterMind.java, Prove.java"}}));
}

TEST_F(Matching, GathersAProgramOfSeveralFiles) {
  EXPECT_EQ(
      match({{"421/draft.c", "int unused() { oops }"},
             {"421/main.c", "#include \"rank.h\"\nint main() { return rank(); }"},
             {"421/rank.c", "int rank() { return 0; }"},
             {"421/rank.h", "int rank();"}}),
      (Summary{{"dice-421", "421/main.c, 421/rank.h, 421/rank.c"}, {"unmatched", "421/draft.c"}}));
  EXPECT_EQ(match({{"421/Main.java", "class Main { void main() { new Dadi(); } }"},
                   {"421/Dadi.java", "class\tDadi {}"}}),
            (Summary{{"dice-421", "421/Main.java, 421/Dadi.java"}}));
  EXPECT_EQ(match({{"dice421.py", "def rank(): pass"}, {"main.py", "import dice421\ninput()"}}),
            (Summary{{"dice-421", "main.py, dice421.py"}}));
  EXPECT_EQ(match({{"dice421.py", "input()"}, {"prova.py", "import dice421"}}),
            (Summary{{"dice-421", "dice421.py"}, {"unmatched", "prova.py"}}));
}

TEST_F(Matching, GivesAnUploadedPartItsNameBack) {
  EXPECT_EQ(match({{"421-1.py", "import rank\ninput()"}, {"rank-1.py", "x = 1"}}),
            (Summary{{"dice-421", "421-1.py, rank.py"}}));
  EXPECT_EQ(match({{"421.c", "#include \"a-1.h\"\nint main() {}"}, {"a-1.h", "int x;"}}),
            (Summary{{"dice-421", "421.c, a-1.h"}}));
}

TEST_F(Matching, DoesNotGuessBetweenTwoVersionsOfAPart) {
  const Files files{{"421.py", "import a\ninput()"}, {"a.py", "x = 1"}, {"a (1).py", "x = 2"}};
  EXPECT_THAT(match(files)["dice-421"], HasSubstr("part of the answer: 'a.py', 'a (1).py'"));
  const auto settled = submit(files, "dice-421: {file: [421.py, a (1).py]}");
  const auto& part = std::get<Solution>(settled.entries.at("dice-421")).files.at(1);
  EXPECT_EQ(part.name + ": " + part.bytes, "a.py: x = 2");
}

TEST_F(Matching, ReadsADeclaration) {
  const auto submission = submit({{"421.py", "input()"},
                                  {"submission-1.yaml",
                                   "\xEF\xBB\xBFname: Ada Prova\r\nnotes: hard\r\noptions:\r\n"
                                   "  421: {format: json-lists}\r\n"}});
  EXPECT_EQ(submission.name + "/" + submission.notes, "Ada Prova/hard");
  EXPECT_EQ(std::get<Solution>(submission.entries.at("dice-421")).options.at("format"),
            "json-lists");
}

TEST_F(Matching, HoldsBackOnlyWhatABadDeclarationAffects) {
  EXPECT_THAT(
      match({{"421.py", "input()"}, {"dadi.tm", machine}, {"submission.yaml", "opions: 1"}}),
      ElementsAre(Pair("dadi", "dadi.tm"), Pair("dice-421", HasSubstr("did you mean"))));
}

TEST_F(Matching, ListsWhatItFound) {
  choose({"dadi", "scopa", "tris"});
  const ClassWork classWork{
      {submit({{"es7.tm", machine}, {"scopa.pdf", "%PDF-"}, {"a\x1b.csv", "1"}})}, {"loose.txt"}};
  EXPECT_EQ(matchListing(classWork, catalog.chosen),
            "rossi\n"
            "  dadi        es7.tm\n"
            "  scopa       not-graded: scopa.pdf: is a PDF document, not source text\n"
            "  missing:    tris\n"
            "  unmatched:  a\\x1b.csv\n"
            "loose.txt belongs to no student\n");
}

TEST_F(Matching, TakesNamedFilesWhateverTheyAreCalled) {
  choose({"dadi"});
  const auto firstName = [&](const std::string& name, const std::string& bytes) {
    return readSolution(catalog.chosen[0], {scratch.write(name, bytes)}, languages).files[0].name;
  };
  EXPECT_EQ(firstName("scopa.tm", machine), "scopa.tm");
  EXPECT_EQ(firstName("empty.t", ""), "empty.t");
  EXPECT_EQ(firstName("work.zip", pack({{"a.txt", machine}})), "work.zip/a.txt");
  EXPECT_THAT(errorOf([&] { firstName("a.tm", "%PDF-"); }), HasSubstr("is a PDF"));
}

}  // namespace
}  // namespace grader::test
