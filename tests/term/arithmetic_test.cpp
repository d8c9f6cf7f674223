#include "grader/term/arithmetic.hpp"

#include <algorithm>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace grader::term::test {
namespace {

using std::chrono::hours;
using std::chrono::seconds;

std::vector<WeightedMark> someMarks() {
  std::vector<WeightedMark> marks(*rc::gen::inRange<std::size_t>(1, 8));
  for (auto& one : marks) {
    // Few values, so that there are ties.
    one = {*rc::gen::element(0.0, 7.5, 18.0, 26.25, 30.0), *rc::gen::element(0.5, 1.0, 2.0, 5.0)};
  }
  return marks;
}

LateRule someLateRule() {
  return {.percentPerDay = *rc::gen::element(0.0, 2.5, 10.0, 40.0),
          .mostPercent = *rc::gen::element(30.0, 100.0),
          .mostDays = *rc::gen::arbitrary<bool>() ? std::optional<std::size_t>(3) : std::nullopt,
          .grace = seconds(*rc::gen::element(0, 900)),
          .isOfScale = *rc::gen::arbitrary<bool>()};
}

TEST(Lateness, AnyPartOfTwentyFourHoursIsADay) {
  const LateRule rule;
  EXPECT_EQ(rule.daysLate(hours(-30)), 0);
  EXPECT_EQ(rule.daysLate(seconds(0)), 0);
  EXPECT_EQ(rule.daysLate(seconds(1)), 1);
  EXPECT_EQ(rule.daysLate(hours(24)), 1);
  EXPECT_EQ(rule.daysLate(hours(24) + seconds(1)), 2);
  const LateRule lenient{.grace = hours(1)};
  EXPECT_EQ(lenient.daysLate(hours(1)), 0);
  EXPECT_EQ(lenient.daysLate(hours(24) + seconds(1)), 2);
}

TEST(Lateness, CostsWhatTheRuleSays) {
  LateRule rule{.percentPerDay = 10, .mostDays = 3};
  EXPECT_DOUBLE_EQ(rule.shareAfter(0.5, 3), 0.35);
  EXPECT_DOUBLE_EQ(rule.shareAfter(0.5, 4), 0);
  rule = {.percentPerDay = 10, .mostPercent = 30, .isOfScale = true};
  EXPECT_DOUBLE_EQ(rule.shareAfter(0.5, 40), 0.2);
  EXPECT_DOUBLE_EQ(rule.shareAfter(0.25, 3), 0);
}

RC_GTEST_PROP(Lateness, LaterWorkNeverEarnsMore, ()) {
  const auto rule = someLateRule();
  const double share = *rc::gen::inRange(0, 101) / 100.0;
  const auto after = [&](seconds late) { return rule.shareAfter(share, rule.daysLate(late)); };
  const seconds late(*rc::gen::inRange(-100'000, 1'000'000));
  const auto later = after(late + seconds(*rc::gen::inRange(0, 200'000)));
  RC_ASSERT(0 <= later && later <= after(late) && after(late) <= share);
  RC_ASSERT(after(seconds(0)) == share);
}

TEST(WeightedMean, DropsTheLowestAndOfEqualsTheHeavier) {
  EXPECT_EQ(weightedMean({{10, 1}, {12, 5}, {30, 1}}, 1).value, 15);
  EXPECT_EQ(weightedMean({{10, 1}, {10, 5}, {30, 1}}, 1).value, 20);
  EXPECT_THAT(weightedMean({{0, 0}, {5, 1, true}, {9, 1}, {30, 1}}, 1).isDropped,
              testing::ElementsAre(false, false, true, false));
  EXPECT_EQ(weightedMean({{10, 1}, {20, 1}}, 5).value, 20);
  EXPECT_EQ(weightedMean({{10, 0}}, 0).value, std::nullopt);
}

RC_GTEST_PROP(WeightedMean, LiesAmongTheMarksAndDroppingNeverLowersIt, ()) {
  const auto marks = someMarks();
  const auto drop = *rc::gen::inRange<std::size_t>(0, 9);
  const auto mean = weightedMean(marks, drop).value.value();
  const auto [lowest, highest] = std::ranges::minmax(marks, {}, &WeightedMark::mark);
  RC_ASSERT(lowest.mark <= mean && mean <= highest.mark);
  RC_ASSERT(weightedMean(marks, drop + 1).value.value() >= mean);
}

RC_GTEST_PROP(WeightedMean, DependsOnNeitherOrderNorUnitsNorWeightlessMarks, ()) {
  auto marks = someMarks();
  const auto drop = *rc::gen::inRange<std::size_t>(0, 4);
  const auto mean = weightedMean(marks, drop).value.value();
  for (auto& one : marks) {
    one.weight *= 4;
  }
  marks.push_back({1, 0});
  std::ranges::reverse(marks);
  RC_ASSERT(weightedMean(marks, drop).value.value() == mean);
}

}  // namespace
}  // namespace grader::term::test
