#include "grader/collect/matching/name_index.hpp"
#include "grader/term/people/names.hpp"
#include "grader/term/report/notices.hpp"
#include "tests/support/refusal.hpp"
#include "tests/term/made_term.hpp"

namespace grader::term::test {
namespace {

using WhoIsWho = MadeTerm;
using grader::test::Examples;
using grader::test::refusal;
using testing::HasSubstr;

TEST(Names, ResembleIfOneCouldBeMeantForTheOther) {
  for (const auto& [one, other] : Examples{{"rosi", "Mario Rossi"},
                                           {"m.rossi", "Mario Rossi"},
                                           {"mrossi", "Mario Rossi"},
                                           {"Maira Rossi", "Rossi Maria"},
                                           {"Ada Maria Prova", "Ada Prova"},
                                           {"rossi_week2", "rossi"},
                                           {"s4711", "4711"}}) {
    EXPECT_TRUE(resemble(nameWords(one), nameWords(other))) << one;
  }
  for (const auto& [one, other] : Examples{
           {"Luigi Rossi", "Mario Rossi"}, {"student1", "student2"}, {"ada", "ida"}, {"", ""}}) {
    EXPECT_FALSE(resemble(nameWords(one), nameWords(other))) << one;
  }
}

TEST_F(WhoIsWho, NamesLastAndMoodlesNumbersDoNot) {
  EXPECT_EQ(rows({{workOf("Ada Prova_1", 10), workOf("Cirò Fittizio_2", 5), workOf("dino", 1)},
                  {workOf("Ciro Fittizio_1", 2), workOf("prova.ada", 8), workOf("elsa", 3)}}),
            "Ada Prova,Ada Prova,30,24,26\nCirò Fittizio,Cirò Fittizio,15,6,9\n"
            "dino,dino,3,0,1\nelsa,elsa,0,9,6\n");
}

TEST_F(WhoIsWho, NamesakesAreAskedAboutAndGetNoZero) {
  roster = "id,name\nada1,Ada Prova\nada2,Ada Prova\nbice,Bice Finta\ndino,Dino Assente\n";
  const std::vector<Week> weeks{
      {workOf("ada1", 10), workOf("ada2", 5), workOf("bice", 5)},
      {workOf("Ada Prova_7", 1), workOf("Bice Finta_8", 5), absenceOf("ada1"), absenceOf("ada2")}};
  EXPECT_EQ(rows(weeks),
            "ada1,Ada Prova,30,,\nada2,Ada Prova,15,,\nbice,Bice Finta,15,15,15\n"
            "dino,Dino Assente,0,0,0\n");
  const auto lines = pairingsToFillIn(book(weeks), Wording());
  EXPECT_EQ(lines, "pairings:\n  w2:\n    \"Ada Prova_7\":    # perhaps ada1, ada2\n");
  EXPECT_FALSE(book(weeks, lines).isComplete());
  EXPECT_THAT(rows(weeks, "pairings: {w2: {Ada Prova_7: ada2}}"),
              HasSubstr("ada1,Ada Prova,30,0,10\nada2,Ada Prova,15,3,7\n"));
}

TEST_F(WhoIsWho, ANameThatTwoHaveInOneWeekPairsInNone) {
  const std::vector<Week> weeks{{workOf("Ada Prova_1", 10)},
                                {workOf("Ada Prova_1", 1), workOf("Ada Prova_3", 5)}};
  EXPECT_THAT(book(weeks).rows, testing::Each(testing::Field(&GradebookRow::soFar, std::nullopt)));
  EXPECT_EQ(book(weeks).questions.size(), 2);
  EXPECT_THAT(rows(weeks, "pairings: {w2: {Ada Prova_3: Ada Prova_1}}"),
              HasSubstr("Ada Prova_1,Ada Prova,30,15,20\nAda Prova_1 (w2),Ada Prova,0,3,2\n"));
}

TEST_F(WhoIsWho, NamesakesWhomAFormNumberedAreNotPairedByTheirNumbers) {
  const auto typed = [](const std::string& id, double score, bool hasNamesake = true) {
    auto work = workOf(id, score, {.time = parseClockTime("2027-02-01 10:00")});
    work.name = "Ada Prova";
    work.nameIsTyped = true;
    work.hasNamesake = hasNamesake;
    return work;
  };
  const Week both{typed("prova-ada", 10), typed("prova-ada-2", 5)};
  for (const auto& next : {both, Week{typed("prova-ada", 1, false)}}) {
    EXPECT_THAT(book({both, next}).rows,
                testing::Each(testing::Field(&GradebookRow::soFar, std::nullopt)));
  }
  EXPECT_EQ(rows({both, both}, "pairings: {w2: {prova-ada: prova-ada-2, prova-ada-2: prova-ada}}"),
            "prova-ada,Ada Prova,30,15,20\nprova-ada-2,Ada Prova,15,30,25\n");
  const Week byNumber{typed("612345", 10), typed("654321", 5)};
  EXPECT_TRUE(book({byNumber, byNumber}).isComplete());
}

TEST_F(WhoIsWho, AnEmailOutranksANameAndIsLearntFromOnePairing) {
  const std::vector<Week> weeks{{workOf("Ada Prova_1", 10, {.email = "a@example.com"}),
                                 workOf("Ada Prova_2", 5, {.email = "b@example.com"})},
                                {workOf("Ada Prova_2", 1, {.email = "A@example.com"}),
                                 workOf("Ada Sposata_1", 2, {.email = "b@example.com"})}};
  EXPECT_EQ(rows(weeks), "a@example.com,Ada Prova,30,3,12\nb@example.com,Ada Prova,15,6,9\n");
  roster = "id,name\n11,Ada Prova\n12,Ada Prova\n";
  EXPECT_EQ(rows(weeks, "pairings: {w1: {Ada Prova_1: 12, Ada Prova_2: 11}}"),
            "11,Ada Prova,15,6,9\n12,Ada Prova,30,3,12\n");
  roster = "id,name\na,Ada Prova\nb,Ada Prova\n";
  EXPECT_EQ(rows(weeks), "a,Ada Prova,30,3,12\nb,Ada Prova,15,6,9\n");
}

TEST_F(WhoIsWho, ALikeNameIsAskedAboutAndEitherAnswerSettlesIt) {
  const std::vector<Week> weeks{{workOf("prova", 10), workOf("finta", 10)},
                                {workOf("porva", 5), workOf("finta", 10)}};
  EXPECT_EQ(rows(weeks), "finta,finta,30,30,30\nporva,porva,,15,\nprova,prova,30,,\n");
  EXPECT_EQ(rows(weeks, "pairings: {w2: {porva: prova}}"),
            "finta,finta,30,30,30\nprova,prova,30,15,20\n");
  EXPECT_THAT(rows(weeks, "pairings: {w2: {porva: porva}}"), HasSubstr("porva,0,15,10\n"));
}

TEST_F(WhoIsWho, AFolderOffTheRosterHoldsZerosBackAndAnEnrolledStrangerDoesNot) {
  roster = "id,name\nada,Ada Prova\nbice,Bice Finta\n";
  const Week first{workOf("ada", 10), workOf("bice", 10)};
  const std::vector<Week> misnamed{first, {workOf("ada", 10), workOf("homework", 5)}};
  EXPECT_EQ(rows(misnamed), "ada,Ada Prova,30,30,30\nbice,Bice Finta,30,,\n");
  EXPECT_THAT(rows(misnamed, "pairings: {w2: {homework: nobody}}"), HasSubstr("Finta,30,0,10\n"));
  EXPECT_THAT(rows(misnamed, "pairings: {w2: {homework: ada}}"), HasSubstr("Prova,30,,\n"));
  EXPECT_EQ(rows({first, {workOf("Ada Prova_4", 10), workOf("Ugo Nuovo_5", 5)}}),
            "Ugo Nuovo,Ugo Nuovo,0,15,10\nada,Ada Prova,30,30,30\nbice,Bice Finta,30,0,10\n");
}

TEST_F(WhoIsWho, ASecondFolderUnderOneNameHoldsTheMarkBack) {
  roster = "id,name\nada,Ada Prova\nbice,Bice Finta\n";
  const Week first{workOf("ada", 10), workOf("bice", 10)};
  for (const auto* again : {"prova-ada-2", "ada_v2", "Ada Prova (1)"}) {
    const std::vector<Week> weeks{first, {workOf("ada", 1), workOf(again, 5), workOf("bice", 10)}};
    EXPECT_EQ(rows(weeks), "ada,Ada Prova,30,,\nbice,Bice Finta,30,30,30\n") << again;
    EXPECT_THAT(rows(weeks, std::string("pairings: {w2: {ada: nobody, ") + again + ": ada}}"),
                HasSubstr("ada,Ada Prova,30,15,20\n"));
  }
  EXPECT_THAT(rows({first, {workOf("ada", 10), workOf("ada-nuova", 5), workOf("bice", 10)}}),
              HasSubstr("ada,Ada Prova,30,30,30\n"));
}

TEST_F(WhoIsWho, SomeoneWhoseZeroGradingHeldBackIsACandidate) {
  roster = "id,name\nada,Ada Prova\nbice,Bice Finta\n";
  auto held = workOf("ada", {});
  held.problems["p"].evidence.error = {Message("may be elsewhere"), {"roster.csv", 2}};
  const Week week{held, workOf("Ada Porva", 10)};
  EXPECT_EQ(rows({week, week}), "ada,Ada Prova,,,\nbice,Bice Finta,0,0,0\n");
  EXPECT_THAT(book({week, week}).questions.at(0).candidates, testing::ElementsAre("ada"));
}

TEST_F(WhoIsWho, AGroupsWorkIsEachMembersOnceTheyAreKnown) {
  const Week first{workOf("ada", 10), workOf("bice", 10), workOf("ciro", 10)};
  Week groups{workOf("Ramp;D_1", 5), workOf("Lab 1A_2", 1)};
  const std::string settled =
      "ada,Ada Prova,30,15,20\nbice,Bice Finta,30,15,20\nciro,Ciro Fittizio,30,3,12\n";
  roster = "id,name\nada,Ada Prova\nbice,Bice Finta\nciro,Ciro Fittizio\n";
  EXPECT_EQ(rows({first, groups}),
            "ada,Ada Prova,30,,\nbice,Bice Finta,30,,\nciro,Ciro Fittizio,30,,\n");
  EXPECT_EQ(rows({first, groups}, "pairings: {w2: {Ramp;D_1: [ada, bice], Lab 1A_2: ciro}}"),
            settled);
  auto withMembers = groups;
  withMembers[0].receipt.members = {{"Ada Prova", "moodle:8"}, {"Bice Finta", "moodle:9"}};
  withMembers[1].receipt.members = {{"Ciro Fittizio", "moodle:7"}};
  EXPECT_EQ(rows({first, withMembers}), settled);
  roster = "id,name,group\nada,Ada Prova,R&D\nbice,Bice Finta,R&D\nciro,Ciro Fittizio,Lab 1/A\n";
  EXPECT_EQ(rows({first, groups}), settled);
}

TEST_F(WhoIsWho, ATypedNameTakesNobodysRow) {
  auto typed = workOf("dino", 1);
  typed.name = "Ada Prova";
  typed.nameIsTyped = true;
  EXPECT_EQ(rows({{workOf("Ada Prova_1", 10)}, {typed}}),
            "Ada Prova,Ada Prova,30,,\ndino,Ada Prova,,3,\n");
}

TEST_F(WhoIsWho, TheTeachersNamesMustEachFitOneStudent) {
  roster = "id,name,email\n11,Ada De Prova,ada@example.com\n12,Bice Finta,\n13,Ugo Finta,\n";
  const std::vector<Week> weeks{{workOf("11", 10)}, {workOf("11", 5)}};
  for (const std::string name : {"11", "ADA@example.com", "de prova", "De Prova Ada"}) {
    EXPECT_THAT(rows(weeks, "excused: {" + name + ": w2}"), HasSubstr("Prova,30,EX,30\n"));
  }
  for (const auto& [line, expected] : Examples{
           {"excused: {neri: w2}", "7:11: unknown student 'neri'"},
           {"extensions: {finta: {w1: 2027-04-01}}", "7:14: 'finta' fits several students"},
           {"times: {11: {w1: 2027-03-01 10:00}, ada: {w1: 2027-03-01 11:00}}", "this is 11 again"},
           {"pairings: {w1: {111: 11}}", "7:17: unknown hand-in '111'; did you mean '11'?"},
           {"pairings: {w1: {11: neri}}", "7:21: unknown student 'neri'"}}) {
    const auto more = line;
    EXPECT_THAT(refusal([&] { book(weeks, more); }), HasSubstr(expected));
  }
}

}  // namespace
}  // namespace grader::term::test
