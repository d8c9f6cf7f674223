#include "grader/base/text/strings.hpp"
#include "tests/languages/native/trials/trial_problem.hpp"

namespace grader::test {
namespace {

class GoogleTestSuite : public TrialProblem {
 protected:
  void teacherWrites(const std::string& file, std::string_view text) const {
    folder.write("problems/p/" + file, text);
  }

  void SetUp() override {
    teacherWrites("problem.yaml",
                  "title: P\npoints: 10\nkind: unit-tests\nreference: solution/\n"
                  "limits: {time: 300ms}\nbuild: {C++: [-std=c++14]}\n");
  }
};

TEST_F(GoogleTestSuite, TakesACppSolutionAsItComes) {
  const std::string header = R"(#include <cstddef>
using namespace std;
struct Counter {
  int add(int n);
  void reset();
  int total = 0;
};
)";
  const std::string source = R"(#include <stdlib.h>
int Counter::add(int n) {
  if (n < 0) abort();
  return total += n;
}
void Counter::reset() { total = 0; }
)";
  teacherWrites("solution/counter.h", header);
  teacherWrites("solution/counter.cpp", "#include \"counter.h\"\n" + source);
  teacherWrites("solution/main.cpp", "int main() {}\n");
  teacherWrites("tests/gtest/gtest.h", "#error a copy that came with the course\n");
  teacherWrites("tests/five.txt", "5");
  teacherWrites("tests/helpers/read.c", R"(#include <stdio.h>
int numberIn(const char* name) { int n = 0; fscanf(fopen(name, "r"), "%d", &n); return n; }
)");
  teacherWrites("tests/counter_test.cpp", R"(#include "../src/counter.h"
#include <gtest/gtest.h>
int numberIn(const char* name);
int start = 0;
struct CounterTest : testing::TestWithParam<int> { Counter counter; };
TEST_P(CounterTest, Adds) { counter.add(start); EXPECT_EQ(counter.add(GetParam()), GetParam() + 1); }
INSTANTIATE_TEST_SUITE_P(Small, CounterTest, testing::Values(2, 3));
TEST_F(CounterTest, Reads) { EXPECT_EQ(5, counter.add(numberIn(string("five.txt").c_str()))); }
TEST_F(CounterTest, Resets) { /* SECRET */ counter.reset(); EXPECT_EQ(counter.total, 0); }
TEST(CounterDeathTest, Refuses) { EXPECT_DEATH(Counter().add(-1), ""); }
TEST(Later, Skipped) { GTEST_SKIP(); }
int main(int argc, char** argv) {
  start = 1;
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
)");
  const auto handInWith = [&](const std::string& student, const std::string& code) {
    handIn(student, "counter.h", header);
    handIn(student, "counter.cpp", "#include \"counter.h\"\n" + code);
  };
  handInWith("ada", source + "int main() {}\n");
  handInWith("bob", replaced(source, "total += n", "total += n + (n == 5)"));
  handInWith("cy", replaced(source, "if (n < 0) abort();",
                            "if (n == 2) *(int*)0 = 0;\n  if (n == 5) exit(0);\n"
                            "  for (long i = 0; n == 3 && i < 9'000'000'000; ++i) {}\n"));
  handInWith("dee", "void Counter::reset() { total = 0; }\n");
  handIn("dee", "main.cpp", "int main() { return undeclared; }\n");
  handIn(
      "eve", "p/include/Counter.hpp",
      "#include <stdlib.h>\n"
      "struct Counter { int add(int n) { if (n < 0) abort(); return sum += n; } int sum = 0; };\n");
  handInWith("fay", source + "oops\n");
  handIn("gus", "p/counter.hpp", header + "std::vector<int>* forgotItsHeader();\n");

  const auto results = gradeClass();
  EXPECT_EQ(passes(results), "ada 5\nbob 4\ncy 1\ndee 1\neve 4\nfay 0\ngus 0\n");
  const auto& shown = gradeIn(results, "bob", "p").at("counterexample");
  EXPECT_EQ(shown.at("input"), "CounterTest.Reads");
  EXPECT_EQ(shown.at("expected"), "5");
  EXPECT_EQ(shown.at("got"), "6");
  EXPECT_THAT(faults(results, "dee"), HasSubstr("undefined reference to 'Counter::add(int)'"));
  EXPECT_THAT(explanation(results, "eve"), HasSubstr("no member named 'reset'"));
  EXPECT_EQ(gradeIn(results, "fay", "p").at("verdict"), "compile-error");
  EXPECT_THAT(faults(results, "gus"), HasSubstr("counter.hpp:8:"));
  EXPECT_THAT(results.dump(), Not(HasSubstr("SECRET")));
}

TEST_F(GoogleTestSuite, TestsACSolutionWithGoogleMock) {
  teacherWrites("provided/sum.h", "int sum(const int* values, int count);\n");
  teacherWrites("solution/sum.c", R"(#include "sum.h"
int sum(const int* new, int count) { return count ? *new + sum(new + 1, count - 1) : 0; }
)");
  teacherWrites("tests/sum_test.cpp", R"(#include <gmock/gmock.h>
extern "C" {
#include "sum.h"
}
TEST(Sum, OfNone) { EXPECT_EQ(sum(nullptr, 0), 0); }
TEST(Sum, OfTwo) { const int two[] = {1, 2}; EXPECT_THAT(sum(two, 2), 3); }
)");
  folder.copy(folder.path() / "problems/p/solution/sum.c", "class/ada/p.c");
  handIn("bob", "sum.c", "int sum(const int* v, int n) {\n  return v[0] + v[n - 1];\n}\n");

  const auto results = gradeClass();
  EXPECT_EQ(passes(results), "ada 2\nbob 1\n");
  EXPECT_EQ(place(results, "bob"), "sum.c:2");
}

}  // namespace
}  // namespace grader::test
