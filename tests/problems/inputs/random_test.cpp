#include "grader/problems/inputs/random.hpp"

#include <cstdint>
#include <set>
#include <string>

#include <gtest/gtest.h>

namespace grader {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
  EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, BetweenReachesBothEndsAndNoFurther) {
  Random random(1);
  std::set<std::size_t> drawn;
  for (int i = 0; i < 100; ++i) {
    drawn.insert(random.between(3, 5));
  }
  EXPECT_EQ(drawn, (std::set<std::size_t>{3, 4, 5}));
}

TEST(Random, ShufflesIntoEveryOrder) {
  Random random(1);
  std::set<std::string> orders;
  for (int i = 0; i < 100; ++i) {
    orders.insert(random.shuffled(std::string("abc")));
  }
  EXPECT_EQ(orders, (std::set<std::string>{"abc", "acb", "bac", "bca", "cab", "cba"}));
}

}  // namespace
}  // namespace grader
