#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "grader/kinds/function/call_code.hpp"
#include "tests/run/fakes.hpp"

namespace grader::test {
namespace {

std::string pastedIn(const std::string& languageName, const std::string& declaration,
                     const std::string& call) {
  const Language language{.name = languageName};
  const std::vector functions{parseSignature(declaration)};
  return codeToCall(parseCall(call, functions), functions.front(), {},
                    {{{"src/Lists.java", ""}}, &language});
}

TEST(PastedCall, IsJava) {
  EXPECT_EQ(
      pastedIn("Java", "int f(long n, float x, char c, string[] s)", R"(f(1,2,"'",["\"\n"]))"),
      R"(System.out.println(new Lists().f(1L, 2.0f, '\'', new String[]{"\"\n"}));)");
  EXPECT_EQ(pastedIn("Java", "void f(inout int[][] rows)", "f([[1],[]])"),
            "int[][] rows = {{1}, {}};\nnew Lists().f(rows);\n"
            "System.out.println(java.util.Arrays.deepToString(rows));");
}

TEST(PastedCall, IsCpp) {
  EXPECT_EQ(pastedIn("C++", "boolean f(string[][] f, inout int n)", R"(f([["a","b"]],2))"),
            R"(std::vector<std::vector<std::string>> f2 = {std::vector<std::string>{"a", "b"}};
int n = 2;
std::cout << std::boolalpha << f(f2, n) << "\n";
std::cout << n << "\n";)");
}

TEST(PastedCall, IsLeftOutWhereTheLanguageHasNone) {
  EXPECT_EQ(pastedIn("Ruby", "int f(int n)", "f(1)"), "");
  EXPECT_EQ(pastedIn("C", "int f(int[][][] cube)", "f([])"), "");
}

std::string counterexampleAmong(const std::vector<std::string>& inputs,
                                const std::vector<std::string>& failing) {
  EchoClass room{.groups = {groupOf("all", 1, inputs)}};
  const auto fails = [&](const std::string& input) {
    return std::ranges::count(failing, input) > 0;
  };
  return room.grade(wrongWhen(fails)).evidence.counterexample.value().input;
}

TEST(OrdinaryCounterexample, HasTheMostDistinctValuesThatFailAndThenNoZeros) {
  const std::vector<std::string> inputs{"0 0 0 0", "0 0 1 2", "3 3 1 2", "1 2 3 4", "10 2 3 4"};
  EXPECT_EQ(counterexampleAmong(inputs, inputs), "1 2 3 4");
  EXPECT_EQ(counterexampleAmong(inputs, {"0 0 0 0", "0 0 1 2", "3 3 1 2"}), "3 3 1 2");
}

TEST(OrdinaryCounterexample, IsNeverLongerNorOfAnotherForm) {
  const std::vector<std::string> inputs{"0 0 0 0", "1,2,3,4", "10 2 3 4"};
  EXPECT_EQ(counterexampleAmong(inputs, inputs), "0 0 0 0");
}

}  // namespace
}  // namespace grader::test
