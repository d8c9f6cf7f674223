#include "grader/kinds/comparison.hpp"

#include <gtest/gtest.h>

#include "tests/support/problems.hpp"

namespace grader {
namespace {

using Mode = Comparison::Mode;

bool isSame(const Problem& problem, const Comparison& how, std::string_view expected,
            std::string_view answer) {
  return problem.kind->sameAnswer(how, {"f()", problem.kind->checksFor(std::string(expected))},
                                  answer);
}

bool printsSame(const Comparison& how, std::string_view expected, std::string_view answer) {
  return isSame(test::problemOfKind("program"), how, expected, answer);
}

bool returnsSame(const std::string& signature, const Comparison& how, std::string_view expected,
                 std::string_view answer) {
  return isSame(test::problemOfKind("function", "functions: " + signature), how, expected, answer);
}

TEST(Compare, TokensIgnoreWhiteSpaceOnly) {
  EXPECT_TRUE(printsSame({}, "1 2\n3", " 1\r\n2\t3\n\n"));
  EXPECT_FALSE(printsSame({}, "1 2", "12"));
  EXPECT_FALSE(printsSame({}, "1 2", "1 2 3"));
  EXPECT_FALSE(printsSame({}, "yes", "YES"));
  EXPECT_FALSE(printsSame({}, "1", "1.0"));
}

TEST(Compare, ExactForgivesOnlyLineEnds) {
  EXPECT_TRUE(printsSame({Mode::Exact}, "a b\nc", "a b\r\nc\r\n"));
  EXPECT_FALSE(printsSame({Mode::Exact}, "a b", "a  b"));
  EXPECT_FALSE(printsSame({Mode::Exact}, "a b", "a b \n"));
  EXPECT_FALSE(printsSame({Mode::Exact}, "a b", "a\nb"));
}

TEST(Compare, IgnoringCaseKeepsStrayBytesApart) {
  EXPECT_TRUE(printsSame({.ignoreCase = true}, "Perché sì", "PERCHÉ SÌ"));
  EXPECT_FALSE(printsSame({.ignoreCase = true}, "a\xFF", "A\xFE"));
}

TEST(Compare, EitherToleranceWillDo) {
  const Comparison how{.absoluteTolerance = 0.01, .relativeTolerance = 0.001};
  EXPECT_TRUE(printsSame(how, "x 0.5 1000", "x +0.509 1.0009e3"));
  EXPECT_FALSE(printsSame(how, "0.5", "0.511"));
  EXPECT_FALSE(printsSame(how, "1000", "1001.1"));
  EXPECT_FALSE(printsSame(how, "0.5", "nan"));
  EXPECT_FALSE(printsSame(how, "0.5", "0.5x"));
}

TEST(Compare, BothEdgesOfAToleranceAreWithinIt) {
  for (int tenths = -2000; tenths <= 2000; ++tenths) {
    const auto decimal = [&](int more) { return std::to_string(tenths * 1000 + more) + "e-4"; };
    for (const int side : {-1, 1}) {
      EXPECT_TRUE(printsSame({.absoluteTolerance = 0.3}, decimal(0), decimal(side * 3000)))
          << tenths;
      EXPECT_FALSE(printsSame({.absoluteTolerance = 0.3}, decimal(0), decimal(side * 3001)))
          << tenths;
      EXPECT_TRUE(printsSame({.relativeTolerance = 0.01}, decimal(0), decimal(side * tenths * 10)))
          << tenths;
    }
  }
  EXPECT_FALSE(printsSame({.absoluteTolerance = 0.5}, "100000000000000000", "100000000000000001"));
}

TEST(Compare, InfinityAndNanAreKnownInEachLanguagesSpelling) {
  const Comparison how{.absoluteTolerance = 1e-6, .relativeTolerance = 1e-6};
  EXPECT_TRUE(printsSame(how, "inf -inf inf nan nan", "Infinity -∞ +INF NaN -nan"));
  EXPECT_FALSE(printsSame(how, "inf", "-Infinity"));
  EXPECT_FALSE(printsSame(how, "inf", "1e308"));
  EXPECT_FALSE(printsSame(how, "nan", "inf"));
  EXPECT_FALSE(printsSame({}, "inf", "Infinity"));
  EXPECT_TRUE(printsSame({.mode = Mode::AnyOrder, .absoluteTolerance = 0.1}, "nan\n1\ninf\n0",
                         "0\nInfinity\nNaN\n1"));
}

TEST(Compare, AnyOrderCountsLinesAndKeepsWordsInPlace) {
  EXPECT_TRUE(printsSame({Mode::AnyOrder}, "a 1\nb 2\nb 2", "b  2\na 1\nb 2\n"));
  EXPECT_FALSE(printsSame({Mode::AnyOrder}, "a\na\nb", "a\nb\nb"));
  EXPECT_FALSE(printsSame({Mode::AnyOrder}, "a 1", "1 a"));
  EXPECT_TRUE(printsSame({.mode = Mode::AnyOrder, .absoluteTolerance = 0.1}, "1.00 a\n1.01 b",
                         "1.00 b\n1.01 a"));
}

TEST(Compare, ReturnedDoublesHaveATolerance) {
  EXPECT_TRUE(returnsSame("double[] f()", {}, "[0.3,1]", "[0.30000000000000004,1]"));
  EXPECT_FALSE(returnsSame("double f()", {}, "0.3", "0.3001"));
  EXPECT_FALSE(returnsSame("double f()", {Mode::Exact}, "0.3", "0.30000000000000004"));
  EXPECT_FALSE(returnsSame("long f()", {}, "10000000000000", "10000000000001"));
}

TEST(Compare, ReturnedValuesKeepTheirSpacesAndShape) {
  EXPECT_FALSE(returnsSame("string f()", {}, R"("a b")", R"("a  b")"));
  EXPECT_FALSE(returnsSame("int[][] f()", {}, "[[1],[2]]", "[[1,2]]"));
  EXPECT_TRUE(returnsSame("int[][] f()", {Mode::AnyOrder}, "[[1,2],[3]]", "[[3],[1,2]]"));
  EXPECT_FALSE(returnsSame("int[][] f()", {Mode::AnyOrder}, "[[1,2],[3]]", "[[2,1],[3]]"));
  EXPECT_FALSE(returnsSame("string[] f()", {Mode::AnyOrder}, R"(["a,b"])", R"(["b,a"])"));
}

}  // namespace
}  // namespace grader
