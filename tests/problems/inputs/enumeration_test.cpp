#include "grader/problems/inputs/enumeration.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/problems/inputs/parsing.hpp"
#include "tests/problems/inputs/shapes.hpp"

namespace grader {
namespace {

using testing::ElementsAre;

Strings eachThenEach(const Strings& heads, const std::string& gap, const Strings& tails) {
  Strings texts;
  for (const auto& head : heads) {
    for (const auto& tail : tails) {
      texts.push_back(head);
      texts.back().append(gap).append(tail);
    }
  }
  return texts;
}

/// Every text of a shape, the obvious way.
struct NaiveEnumerator {
  static Strings of(const Shape& shape) { return std::visit(NaiveEnumerator(), shape.form); }

  Strings operator()(const Shape::Texts& form) const { return form.texts; }
  Strings operator()(const Shape::Integer& form) const {
    Strings texts;
    for (auto value = form.low; value <= form.high; ++value) {
      texts.push_back(std::to_string(value));
    }
    return texts;
  }
  Strings operator()(const Shape::Sequence& form) const {
    Strings texts{""};
    for (const auto& part : form.parts) {
      texts = eachThenEach(texts, "", of(part));
    }
    return texts;
  }
  Strings operator()(const Shape::List& form) const {
    Strings texts;
    for (auto length = form.fewest; length <= form.most; ++length) {
      Strings lists{form.heading(length)};
      for (std::size_t i = 0; i < length; ++i) {
        lists = eachThenEach(lists, i == 0 ? "" : form.separator, of(*form.item));
      }
      texts.insert(texts.end(), lists.begin(), lists.end());
    }
    return texts;
  }
  Strings operator()(const Shape::Choice& form) const {
    Strings texts;
    for (const auto& option : form.options) {
      std::ranges::copy(of(option), std::back_inserter(texts));
    }
    return texts;
  }
};

Strings allOf(const std::string& yaml) {
  const auto [texts, isWhole] = shortestTexts(shapeOf(yaml), 1000);
  EXPECT_TRUE(isWhole) << yaml;
  return texts;
}

TEST(Enumeration, AgreesWithANaiveOneAndWithTheMeasures) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto yaml = anyShape(random);
    RC_LOG(yaml);
    const auto shape = shapeOf(yaml);
    const auto naive = NaiveEnumerator::of(shape);
    const auto [texts, isWhole] = shortestTexts(shape, naive.size());
    RC_ASSERT(isWhole);
    RC_ASSERT(texts == simplestFirst(naive));
    RC_ASSERT(shape.variety == static_cast<double>(naive.size()));
    RC_ASSERT(shape.shortest == texts.front().size());
    RC_ASSERT(shape.longest == texts.back().size());
  }));
}

TEST(Enumeration, CutShortLacksNoShorterText) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto shape = shapeOf(anyShape(random));
    const auto some = shortestTexts(shape, random.between(1, 20)).texts;
    for (const auto& text : NaiveEnumerator::of(shape)) {
      RC_ASSERT(text.size() >= some.back().size() || std::ranges::count(some, text) == 1);
    }
  }));
}

TEST(Parsing, AcceptsJustTheTextsOfTheShape) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto shape = shapeOf(anyShape(random));
    const auto texts = NaiveEnumerator::of(shape);
    for (int round = 0; round < 20; ++round) {
      auto text = random.pick(texts);
      RC_ASSERT(parseAs(shape, text).has_value());
      const auto place = random.below(text.size() + 1);
      const auto width = random.below(2);
      text.replace(place, width, random.pick(Strings{"", "0", "1", "-", "a", " "}));
      RC_ASSERT(parseAs(shape, text).has_value() == (std::ranges::count(texts, text) > 0));
    }
  }));
}

TEST(Enumeration, KeepsItemsDistinct) {
  EXPECT_THAT(
      allOf("{list: {int: [1, 3]}, length: [2, 99], distinct: true, separator: ''}"),
      ElementsAre("12", "13", "21", "23", "31", "32", "123", "132", "213", "231", "312", "321"));
  EXPECT_FALSE(parseAs(shapeOf("{string: ab, length: 2, distinct: true}"), "aa"));
}

TEST(Enumeration, ReachesTheEndsOf64Bits) {
  EXPECT_THAT(allOf("{int: [9223372036854775806, 9223372036854775807]}"),
              ElementsAre("9223372036854775806", "9223372036854775807"));
  EXPECT_THAT(allOf("{int: [-9223372036854775808, -9223372036854775807]}"),
              ElementsAre("-9223372036854775807", "-9223372036854775808"));
}

TEST(Enumeration, GivesUpOnHugeShapes) {
  for (const auto* yaml :
       {"{string: ab, length: 5000000}", "{list: {int: [1, 50000]}, length: 50000, distinct: true}",
        "{list: {string: a, length: [0, 999]}, length: 999, separator: ''}"}) {
    EXPECT_FALSE(shortestTexts(shapeOf(yaml), 100).isWhole) << yaml;
  }
}

TEST(Parsing, TakesLongListsAndGivesUpOnEndlessAmbiguity) {
  const std::string text(50'000, 'a');
  EXPECT_EQ(parseAs(shapeOf("{string: ab, length: [0, 50000]}"), text).value().parts.size(),
            text.size());
  EXPECT_FALSE(parseAs(
      shapeOf("{list: {string: a, length: [0, 3000]}, length: [0, 3000], separator: ''}"), text));
}

}  // namespace
}  // namespace grader
