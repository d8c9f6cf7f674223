#include <gmock/gmock.h>

#include "tests/languages/rules/rules_fixture.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;

TEST_F(Rules, AMistakeInARuleHasItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"{forbid: lops}", "did you mean 'loops'"},
      {"{forbid: calls}", "say which, as in {calls: [a, b]}"},
      {"{forbid: {call: [a]}}", "did you mean 'calls'"},
      {"{forbid: {calls: []}}", "at least one name"},
      {"{forbid: {calls: sort sorted}}", "expected one name"},
      {"{forbid: [loops, goto]}", "one construct"},
      {"{forbid: loops, require: recursion}", "either 'require' or 'forbid'"},
      {"{in: f}", "either 'require' or 'forbid'"},
      {"{forbid: {imports: [os]}, in: f}", "whole file"},
      {"{forbid: goto, costs: 11}", "cannot be more"}};
  for (const auto& [rule, cause] : mistakes) {
    EXPECT_THAT(refusal("  - {forbid: goto}\n  - " + rule + "\n"),
                testing::AllOf(testing::StartsWith("6 "), HasSubstr(cause)));
  }
  keys = "kind: program\nlanguages: [C, Ruby]\n";
  EXPECT_THAT(refusal("  - {forbid: goto}\n"), HasSubstr("5 rules cannot be checked in Ruby"));
  keys = "kind: turing\n";
  EXPECT_THAT(refusal("  - {forbid: goto}\n"), HasSubstr("4 'rules' is only for problems of kind"));
}

TEST_F(Rules, ABreachHasItsFileLineAndReason) {
  const auto broken = breaches(
      "  - {forbid: goto}\n  - {forbid: {calls: [sorted]}, reason: By hand}\n"
      "  - {require: recursion, in: fact}\n",
      {{"main.py", "import util\n"}, {"lib/util.py", "\n\nprint(sorted([]))\n"}});
  ASSERT_EQ(broken.size(), 2);
  EXPECT_EQ(broken[0].index, 1);
  EXPECT_EQ(broken[0].reason, "By hand");
  EXPECT_THAT(describe(broken[0].breach),
              testing::StartsWith("lib/util.py:3: calling sorted is not allowed here"));
  EXPECT_EQ(broken[1].breach.message.text(), "there must be a function fact");
}

}  // namespace
}  // namespace grader::test
