#include "grader/problems/inputs/shrinking.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/problems/inputs/sampling.hpp"
#include "tests/problems/inputs/shapes.hpp"

namespace grader {
namespace {

auto stepsWithin(const std::string& yaml) {
  return [shape = shapeOf(yaml)](const std::string& text) {
    return simplerTexts(parseAs(shape, text).value(), text, 10'000);
  };
}

TEST(Shrinking, StaysWithinTheShapeAndAlwaysSimplifies) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto shape = shapeOf(anyShape(random, 3));
    const auto text = randomText(shape, random).value();
    for (const auto& simpler : simplerTexts(parseAs(shape, text).value(), text, 1000)) {
      RC_ASSERT(isSimpler(simpler, text));
      RC_ASSERT(parseAs(shape, simpler).has_value());
    }
  }));
}

TEST(Shrinking, FindsTheThresholdOfANumber) {
  const auto steps = stepsWithin("{int: [-9223372036854775808, 9223372036854775807]}");
  EXPECT_TRUE(rc::check([&](std::int64_t threshold) {
    const auto fails = [&](const std::string& text) {
      return threshold < 0 ? std::stoll(text) <= threshold : std::stoll(text) >= threshold;
    };
    const auto* start = threshold < 0 ? "-9223372036854775808" : "9223372036854775807";
    RC_ASSERT(shrunk(start, steps, fails) == std::to_string(threshold));
  }));
}

TEST(Shrinking, KeepsTheLengthInStepAndEqualValuesEqual) {
  const auto hasTwins = [](const std::string& text) {
    auto items = words(std::string_view(text).substr(text.find('\n')));
    std::ranges::sort(items);
    return std::ranges::adjacent_find(items) != items.end();
  };
  const auto steps = stepsWithin(R"({list: {int: [5, 999]}, length: [1, 50], length_first: "\n"})");
  EXPECT_EQ(shrunk("11\n9 8 731 7 6 55 44 33 22 731 11", steps, hasTwins), "2\n5 5");
}

TEST(Shrinking, KeepsItemsDistinct) {
  EXPECT_EQ(shrunk("9 4 7 8", stepsWithin("{list: {int: [1, 9]}, length: [3, 9], distinct: true}"),
                   [](const std::string& text) { return text.starts_with('9'); }),
            "9 1 2");
}

TEST(Shrinking, MovesToASimplerOptionAndDropsASign) {
  EXPECT_THAT(stepsWithin("{one_of: [none, [some, {int: [-99, 99]}]]}")("some-42"),
              testing::IsSupersetOf({"none", "some0", "some42"}));
}

TEST(Shrinking, OffersAHugeInputOnlyItsBoldestSteps) {
  const auto steps = stepsWithin("{string: ab, length: [1, 100000]}")(std::string(100'000, 'b'));
  EXPECT_EQ(steps.front().size(), 50'000);
  EXPECT_LT(steps.size(), 50);
}

}  // namespace
}  // namespace grader
