#include <gmock/gmock.h>

#include "grader/report/summary/difference.hpp"
#include "grader/report/summary/problem_digest.hpp"
#include "grader/report/summary/totals.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

using testing::ElementsAre;

std::string bracketed(std::string_view text, std::string_view other) {
  std::string shown;
  for (const auto& stretch : differences(text, other)) {
    shown += stretch.differs ? "[" + stretch.text + "]" : stretch.text;
  }
  return shown;
}

TEST(Difference, MarksWhatOnlyOneTextHas) {
  EXPECT_EQ(bracketed("11", "21"), "[1]1");
  EXPECT_EQ(bracketed("P S", "PS"), "P[ ]S");
  EXPECT_EQ(bracketed("PS", "P S"), "P[]S");
  EXPECT_EQ(bracketed("000", "0"), "0[00]");
  EXPECT_EQ(bracketed("same", "same"), "same");
  EXPECT_EQ(bracketed("perché", "perchè"), "perch[é]");
}

TEST(Difference, FindsEachOfSeveralDifferences) {
  EXPECT_EQ(bracketed("sum 12, mean 4", "sum 15, mean 5"), "sum 1[2], mean [4]");
  EXPECT_EQ(bracketed("extra\none\ntwo\nthree!", "one\ntwo\nthree"), "[extra\n]one\ntwo\nthree[!]");
  EXPECT_EQ(bracketed("yes", "never"), "[yes]");
  EXPECT_EQ(bracketed("1a\nb\n3c", "2a\nb\n4c"), "[1]a\nb\n[3]c");
  EXPECT_EQ(bracketed("a\nb\nc", "a\nc"), "a\n[b\n]c");
}

TEST(Distribution, FullMarksHaveABinToThemselves) {
  const auto bins = binned({0, 2.99, 3, 29.99, 30, 31}, 30);
  ASSERT_EQ(bins.size(), 11);
  EXPECT_EQ(bins[0], (Bin{0, 2}));
  EXPECT_EQ(bins[1], (Bin{3, 1}));
  EXPECT_EQ(bins[9], (Bin{27, 1}));
  EXPECT_EQ(bins[10], (Bin{30, 2}));
}

TEST(Distribution, AScoreOnAnEdgeIsInTheBinThatItStarts) {
  EXPECT_EQ(binned({0.3}, 1)[3], (Bin{0.3, 1}));
  EXPECT_THAT(binned({0}, 0), ElementsAre(Bin{0, 1}));
}

TEST(Distribution, MeanAndMedian) {
  EXPECT_EQ(meanOf({1, 2, 9}), 4);
  EXPECT_EQ(medianOf({9, 1, 2}), 2);
  EXPECT_EQ(medianOf({9, 1, 2, 4}), 3);
}

TEST(Totals, AreRescaledWithHalvesUp) {
  auto results = smallClass();
  results.presentation.scale = 4.02;
  EXPECT_EQ(shownTotal(results, results.students[0]), 4.02);
  EXPECT_EQ(shownTotal(results, results.students[1]), 1.01);
  EXPECT_EQ(shownTotal(results, results.students[2]), std::nullopt);
  results.problems[0].points = 0;
  EXPECT_EQ(shownTotal(results, results.students[3]), 0);
}

TEST(Totals, AContestTieGoesToTheEarlierLastSave) {
  const Results results{.scoring = Scoring::Contest,
                        .students = {{.id = "pending", .lastSave = 1},
                                     {.id = "unknown", .score = 5},
                                     {.id = "late", .lastSave = 9, .score = 5},
                                     {.id = "early", .lastSave = 2, .score = 5},
                                     {.id = "unknown too", .score = 5},
                                     {.id = "none", .lastSave = 1, .score = 0},
                                     {.id = "best", .lastSave = 99, .score = 6}}};
  std::vector<std::string> order;
  for (const auto& [student, place] : standings(results)) {
    order.push_back(std::to_string(place) + " " + student->id);
  }
  EXPECT_THAT(order, ElementsAre("1 best", "2 early", "3 late", "4 unknown", "4 unknown too",
                                 "6 none", "0 pending"));
}

TEST(ProblemDigest, LeavesWhatIsMissingOrNotGradedOutOfTheScores) {
  const auto results = smallClass();
  const auto counts = tally(results, results.problems[0]);
  EXPECT_EQ(counts.handedIn, 3);
  EXPECT_EQ(counts.tested, 2);
  EXPECT_EQ(counts.notGraded, 1);
  EXPECT_THAT(counts.scores, ElementsAre(10, 2.5));
  EXPECT_THAT(counts.passedGroups, ElementsAre(2, 1));
}

TEST(ProblemDigest, RanksOnlyAcceptedMachinesByRulesAndBySteps) {
  auto results = smallClass();
  results.students[1].problems["twos"].evidence.rules = 1;
  results.students.push_back(studentWith("eva", "", acceptedGrade(2, 3)));
  std::vector<std::string> rows;
  for (const auto& ranking : rankings(results, results.problems[0])) {
    for (const auto& [student, amount, place] : ranking.solutions) {
      rows.push_back(std::to_string(place) + " " + student->id + " " + std::to_string(amount));
    }
  }
  EXPECT_THAT(rows, ElementsAre("1 ada 2", "1 eva 2", "1 eva 3", "2 ada 6"));
}

TEST(ProblemDigest, AMistakeShowsTheSmallestCounterexampleOfAnyWhoMadeIt) {
  auto results = smallClass();
  auto grade = gappedGrade();
  grade.evidence.counterexample.value().input = "1";
  results.students.push_back(studentWith("eva", "", grade));
  results.problems[0].mistakes[0].students.emplace_back("eva");
  EXPECT_EQ(sharedMistakes(results, results.problems[0]).at(0).smallest->input, "1");
}

TEST(Ungraded, OneReasonIsOneEntry) {
  auto results = smallClass();
  results.students.push_back(studentWith("eva", "", ungradedGrade("is a PDF")));
  results.students.push_back(studentWith("fede", "", ungradedGrade("is a picture")));
  const auto entries = ungraded(results);
  ASSERT_EQ(entries.size(), 2);
  EXPECT_THAT(entries[0].students, ElementsAre(&results.students[2], &results.students[5]));
}

}  // namespace
}  // namespace grader::test
