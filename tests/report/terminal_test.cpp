#include "grader/report/terminal/terminal.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

TEST(Terminal, TheTableShowsAdjustmentsAndNoNumberForWhatIsNotGraded) {
  auto results = smallClass();
  results.presentation.scale = 30;
  setByHand(results.students[1].problems["twos"], "late", 4);
  EXPECT_EQ(scoreTable(results, Palette()), R"(Student           twos  Total
out of              10     30
Ada Esempio         10     30
Bice Finta     WA 2.5*    7.5
Cirò Fittizio        ?      ?
dino                 -      0

WA wrong-answer, - missing, ? not-graded
Totals are rescaled from 10 to 30 and rounded to two decimals, halves up.
* Bice Finta, twos: The teacher changed the score from 4 to 2.5: late
)");
}

TEST(Terminal, AContestIsARanking) {
  auto results = smallClass();
  results.scoring = Scoring::Contest;
  results.presentation.language = ReportLanguage::Italian;
  EXPECT_THAT(scoreTable(results, Palette()),
              testing::StartsWith(R"(    Studente         twos  Totale
    su                 10      10
1.  Ada Esempio        10      10
2.  Bice Finta     WA 2,5     2,5
3.  dino                -       0
    Cirò Fittizio       ?       ?
)"));
}

TEST(Terminal, TheOverviewHasMistakesAndRankings) {
  EXPECT_EQ(problemsOverview(smallClass(), Palette()), R"(
twos: 1 of 3 accepted
     1 student  leaves a gap
  fewest rules  Ada Esempio (2)
  fewest steps  Ada Esempio (6)
)");
}

TEST(Terminal, FeedbackPointsAtTheDifference) {
  EXPECT_EQ(feedback(smallClass().problems[0], gappedGrade(), {}, Palette()),
            R"(twos: wrong-answer, 2.5 of 10 points (1 of 5 cases pass)

stopped after 222

  ✓  examples    1/1  2.5 of 2.5
  ✗  long tapes  0/4    0 of 7.5

Smallest failing case found:
  input     111
  expected  222X
  got       222·X
               ^

Hint: leaves a gap
)");
}

TEST(Terminal, CountsTheLinesLeftOutOnlyIfItHasThemAll) {
  const auto shown = [](std::size_t count) {
    const FailedCase failure{.input = excerpt(replaced(std::string(count, 'x'), "x", "x\n"))};
    return failureText(failure, smallClass().problems[0], Palette(),
                       Wording(ReportLanguage::English));
  };
  EXPECT_THAT(shown(25), testing::HasSubstr("… and 5 more lines"));
  EXPECT_THAT(shown(5000), testing::Not(testing::HasSubstr("more lines")));
}

TEST(Terminal, StudentsCannotSendEscapeCodes) {
  const auto results = classWriting("\x1b[2J\xc2\x9b\r\xff");
  const auto& grade = results.students[1].problems.at("twos");
  for (const auto& text :
       {scoreTable(results, Palette()), problemsOverview(results, Palette()),
        attentionList(results), feedback(results.problems[0], grade, {}, Palette())}) {
    EXPECT_THAT(text, testing::HasSubstr("\\x1b[2J\\u009b"));
    EXPECT_EQ(text.find_first_of("\x1b\x9b\r\xff"), std::string::npos) << text;
  }
}

}  // namespace
}  // namespace grader::test
