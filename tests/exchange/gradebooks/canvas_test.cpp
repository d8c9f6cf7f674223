#include <gmock/gmock.h>

#include "grader/base/text/diagnostic.hpp"
#include "tests/exchange/gradebooks/sample_results.hpp"

namespace grader {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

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
              bom + top + "\"Prova, Ada\",45,ap,A,4.00,800,80\n\"Neri, Ugo\",46,un,A,3.00,7,60\n");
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

TEST_F(Canvas, KeepsAnExcusalAndTellsAssignmentsApart) {
  const auto results = outOfFifteen({scoring(12, "provaada_45", "provaada", "canvas:45")});
  const auto row = [&](const std::string& cells, const char* assignment,
                       const FillOptions& options) {
    const auto csv = "Student,ID,Section,Dadi (1),Quiz (2)\n\"Prova, Ada\",45,A," + cells;
    return fillGradebook(results, parseClassList(csv, "g.csv"), assignment, options);
  };
  EXPECT_THAT(row("EX,", "1", {}).bytes, HasSubstr("A,EX,\n"));
  EXPECT_THAT(warningsOf(row("EX,", "1", {})), Contains(HasSubstr("Prova, Ada is excused")));
  EXPECT_THAT(row("EX,", "1", {.overwrite = true}).bytes, HasSubstr("A,12,\n"));
  const FillOptions earlier{.exported = {{"canvas:45 (1)", {"5"}}}};
  EXPECT_THAT(row("5.00,5.00", "1", earlier).bytes, HasSubstr("A,12,5.00\n"));
  EXPECT_THAT(row("5.00,5.00", "2", earlier).bytes, HasSubstr("A,5.00,5.00\n"));
}

TEST_F(Canvas, GivesATeammateNoZero) {
  const auto grades = [](const std::string& downloaded, const std::string& csv) {
    const auto results = outOfFifteen({scoring(12, downloaded + "_45", downloaded, "canvas:45"),
                                       absent("neriugo_46", "Neri, Ugo", "canvas:46")});
    return fillGradebook(results, parseClassList(csv, "g.csv"), "", {.overwrite = true}).bytes;
  };
  const std::string plain = "Student,ID,Section,D (1)\n\"Provà, Ada\",45,A,\n\"Neri, Ugo\",46,A,";
  EXPECT_THAT(cellsUnder("D (1)", grades("provàada", plain)), ElementsAre("12", "0"));
  EXPECT_THAT(cellsUnder("D (1)", grades("teamprova", plain)), ElementsAre("12", ""));
  EXPECT_EQ(grades("team1", "Student,ID,Section,Group,D (1)\nAda,45,A,Team 1,\nUgo,46,A,Team 1,"),
            bom + "Student,ID,Section,\"D (1)\"\nAda,45,A,12\nUgo,46,A,12\n");
}

}  // namespace
}  // namespace grader
