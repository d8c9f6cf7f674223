#include "grader/problems/inputs/sampling.hpp"

#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/problems/inputs/parsing.hpp"
#include "tests/problems/inputs/shapes.hpp"

namespace grader {
namespace {

constexpr std::array everyLean{Lean::Lowest, Lean::Highest, Lean::Edges,
                               Lean::Low,    Lean::Spread,  Lean::Even};

Strings sampleOf(const std::string& yaml, std::size_t count) {
  const auto shape = shapeOf(yaml);
  Random random(1);
  Strings texts(count);
  std::ranges::generate(texts, [&] { return randomText(shape, random).value(); });
  return texts;
}

TEST(Sampling, StaysWithinTheShapeAndRepeatsWithTheSeed) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto shape = shapeOf(anyShape(random, 3));
    const Leaning leaning{random.pick(everyLean), random.pick(everyLean)};
    Random twin = random;
    const auto text = randomText(shape, random, leaning);
    RC_ASSERT(parseAs(shape, text.value()).has_value());
    RC_ASSERT(*text == randomText(shape, twin, leaning).value());
  }));
}

TEST(Sampling, KeepsToAnyRangeOf64Bits) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, std::int64_t one, std::int64_t other) {
    Random random(seed);
    const Shape::Integer range{std::min(one, other), std::max(one, other)};
    for (const auto lean : everyLean) {
      const auto text = randomText(Shape(range), random, {lean, lean}).value();
      RC_ASSERT(range.holds(parseNumber<std::int64_t>(text).value()));
    }
  }));
}

TEST(Sampling, FillsDistinctListsEvenWhenFewItemsAreLeft) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto shape = shapeOf("{list: {int: [1, " + std::to_string(random.between(30, 70)) +
                               "]}, length: 30, distinct: true}");
    const Leaning leaning{random.pick(everyLean), random.pick(everyLean)};
    RC_ASSERT(parseAs(shape, randomText(shape, random, leaning).value()).has_value());
  }));
}

TEST(Sampling, SpreadsOverEveryMagnitudeAndHitsTheExtremes) {
  const auto numbers = sampleOf("{int: [-9223372036854775808, 9223372036854775807]}", 1000);
  std::set<std::size_t> sizes;
  for (const auto& number : numbers) {
    sizes.insert(number.size());
  }
  EXPECT_EQ(sizes.size(), 20);
  EXPECT_THAT(numbers, testing::IsSupersetOf({"-9223372036854775808", "0", "9223372036854775807"}));
}

TEST(Sampling, MakesEqualNumbersThatChanceWouldMiss) {
  const auto pairs = sampleOf("{list: {int: [1000, 999999999]}, length: 2}", 100);
  EXPECT_TRUE(std::ranges::any_of(pairs, [](const std::string& pair) {
    return words(pair)[0] == words(pair)[1] && words(pair)[0].size() == 7;
  }));
}

// Update these when the sampler changes on purpose, never to suit a compiler.
TEST(Sampling, GivesTheSameBytesEverywhere) {
  EXPECT_THAT(sampleOf("[{string: aé, length: [0, 4]}, {list: {int: [-99, 99]}, length: 2}]", 3),
              testing::ElementsAre("38 8", "-22 -5", "ééaa19 48"));
}

}  // namespace
}  // namespace grader
