#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

/// Sorts rolls that are written exactly as `open` and `between` say, and repeats them as they came.
std::string sorterOf(const std::string& open, const std::string& between, bool ascending) {
  return fmt::format(R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int key(const char* d) {{
  int a = d[{2}] - '0', b = d[1] - '0', c = d[2 - {2}] - '0', n = a * 100 + b * 10 + c;
  if (a < b || b < c) exit(1);
  int score = n == 421 ? 18 : n == 111 ? 16 : b == 1 ? 2 * a + 1 : a == c ? 2 * a
            : a - b == 1 && b - c == 1 ? 3 : 1;
  return score * 1000 + n;
}}
int order(const void* x, const void* y) {{ return key(y) - key(x); }}
int main(void) {{
  char text[999] = "", dice[999];
  int size = 0, n = 0;
  for (int c; (c = getchar()) != EOF;) {{
    if (c != ' ') text[size++] = c >= '1' && c <= '6' ? 'd' : c;
    if (c >= '1' && c <= '6') dice[n++] = c;
  }}
  if (strstr(text, "{0}") != text || (n > 3 && !strstr(text, "{1}"))) return 2;
  qsort(dice, n / 3, 3, order);
  for (int i = 0; i < n; i += 3) printf("['%.3s'],\n", dice + i);
}}
)",
                     open, between, ascending ? 2 : 0);
}

TEST_F(Cli, Dice421GivesEachProgramItsDeclaredFormatAndCountsItsBytes) {
  const std::map<std::string, std::pair<std::string, std::string>> students{
      {"words", {"dice: descending", sorterOf("ddd", "dddddd", false)}},
      {"strings", {"format: json-strings", sorterOf(R"([\"ddd\")", R"(d\",\"d)", false)}},
      {"ints", {"format: json-ints, dice: ascending", sorterOf("[ddd", "d,d", true)}},
      {"lists", {"format: json-lists", sorterOf("[[d,d,d]", "d],[d", false) + "// è\r\n"}}};
  for (const auto& [id, work] : students) {
    folder.write("class/" + id + "/submission.yaml", "options:\n  dice-421: {" + work.first + "}");
    folder.write("class/" + id + "/421.c", work.second);
  }
  const auto results = gradeClass({"--only", "dice-421"});
  for (const auto& [id, work] : students) {
    EXPECT_EQ(gradeIn(results, id, "dice-421").at("verdict"), "accepted") << id;
    EXPECT_EQ(gradeIn(results, id, "dice-421").at("bytes"), work.second.size()) << id;
  }
  grader(0, {"check", "421", "class/ints/421.c"});
  EXPECT_THAT(grader(2, {"check", "421", "class/words/421.c", "--option", "format=json-list"}).err,
              HasSubstr("did you mean 'json-lists'?"));
}

TEST_F(Cli, Dice421ShrinksAFailureToTwoRolls) {
  copyProblem("dice-421");
  std::filesystem::remove(folder / "problems/dice-421/generated.yaml");
  folder.write("problems/dice-421/tests.yaml",
               "groups: [{name: g, cases: [{input: 665 421 555 221 111 511 432 642}]}]");
  folder.copy(folder / "problems/dice-421/solutions/wrong/triple-wins-tie-with-two-aces.c",
              "class/ada/421.c");
  std::filesystem::remove_all(folder / "problems/dice-421/solutions");
  const auto results = gradeClass();
  const auto& example = gradeIn(results, "ada", "dice-421").at("counterexample");
  EXPECT_THAT(example.at("expected"), testing::MatchesRegex("[2-6]11 (222|333|444|555|666)"));
  EXPECT_EQ(example.at("input").get<std::string>().size(), 7);
}

}  // namespace
}  // namespace grader::test
