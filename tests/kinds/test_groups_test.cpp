#include "grader/kinds/unit-tests/test_groups.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"

namespace grader::test {
namespace {

const std::vector<std::string> listedTests{"shop.StackTest.push", "shop.StackTest.pushTwice",
                                           "shop.StackTest.pop[1]", "shop.StackTest.pop[2]",
                                           "a/test_q.py::TestQ::test_add[x*y]"};

/// How many tests each group has.
std::string grouped(const std::vector<std::string>& globs) {
  std::vector<Group> groups;
  groups.reserve(globs.size());
  for (const auto& glob : globs) {
    groups.push_back({.name = glob, .cases = {caseOfTest(glob)}});
  }
  groupTests(groups, listedTests, {"shop.StackTest.later"});
  std::vector<std::string> sizes;
  sizes.reserve(groups.size());
  for (const auto& group : groups) {
    sizes.push_back(std::to_string(group.cases.size()));
  }
  return joined(sizes, " ");
}

TEST(TestGroups, ANameMatchesWholePartsHoweverTheyAreParted) {
  for (const auto* one : {"push", "StackTest#push", "StackTest.push()", "pushT?ice", "pop[2]",
                          "test_q.py", "tests/a/test_q.py::TestQ", "test_q.TestQ.test_add"}) {
    EXPECT_EQ(grouped({one}), "1 1 1 1 1") << one;
  }
  EXPECT_EQ(grouped({"StackTest.push*"}), "2 1 1 1");
  EXPECT_EQ(grouped({"StackTest.java"}), "4 1");
}

TEST(TestGroups, TheFirstGroupThatNamesATestHasIt) {
  EXPECT_EQ(grouped({"pop", "*"}), "2 3");
  EXPECT_THROW(grouped({"*", "pop"}), InputError);
}

TEST(TestGroups, AGroupCannotBeEmpty) {
  EXPECT_THROW(grouped({"pus"}), InputError);
  EXPECT_THROW(grouped({"later"}), InputError);
}

}  // namespace

}  // namespace grader::test
