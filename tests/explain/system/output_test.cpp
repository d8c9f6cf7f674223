#include <map>
#include <string>

#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class WrongOutput : public OwnProblem {
 protected:
  using ByStudent = std::map<std::string, std::string>;

  /// The body starts on line 2.
  void handInC(const std::string& student, const std::string& body) const {
    handIn(student, "p.c",
           "#include <stdio.h>\n"
           "int main(void) { int a, b; if (scanf(\"%d%d\", &a, &b) != 2) return 1; " +
               body + " return 0; }\n");
  }

  /// `line: why`, or nothing, for each who failed.
  static ByStudent suspectsIn(const json& results) {
    ByStudent suspects;
    for (const auto& student : results.at("students")) {
      const auto& grade = student.at("problems").at("p");
      if (grade.at("verdict") != "accepted") {
        suspects[student.at("id")] = grade.contains("suspect")
                                         ? grade.at("suspect").at("line").dump() + ": " +
                                               grade.at("suspect").at("why").get<std::string>()
                                         : "";
      }
    }
    return suspects;
  }

  static std::string pasteOf(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("counterexample").at("paste");
  }

  /// Two lines: the mean of two numbers, and whether they are in order.
  void meanProblem(const std::string& compare) const {
    problem("kind: program\ncompare: " + compare + "\n", R"(
  - name: all
    cases:
      - {input: "1 2\n", expect: "mean: 1.50\nrising\n"}
      - {input: "8 2\n", expect: "mean: 5.00\nfalling\n"}
      - {input: "10 30\n", expect: "mean: 20.00\nrising\n"}
)");
  }

  static constexpr const char* mean = R"(printf("mean: %.2f\n", (a + b) / 2.0);)";
  static constexpr const char* order = R"(if (a < b) puts("rising"); else puts("falling");)";
};

TEST_F(WrongOutput, PointsAtWrongWordingAndNeverAtAWrongValueOrBranch) {
  meanProblem("bytes");
  const std::string first = std::string(mean) + "\n";
  const std::string last = std::string("\n") + order;
  handInC("prompt", "\nprintf(\"Two numbers: \");\n" + first + order);
  handInC("debug", "\nprintf(\"%d %d\\n\", a, b);\n" + first + order);
  handInC("decimals", R"(printf("mean: %f\n", (a + b) / 2.0);)" + last);
  handInC("space", R"(printf("mean:%.2f\n", (a + b) / 2.0);)" + last);
  handInC("label", R"(printf("%.2f\n", (a + b) / 2.0);)" + last);
  handInC("unended", first + R"(if (a < b) printf("rising"); else printf("falling");)");
  handInC("foreign", first + "if (a < b) puts(\"rising\");\nelse puts(\"cala\");");
  handInC("value", R"(printf("mean: %.2f\n", a + b / 2.0);)" + last);
  handInC("swapped", first + R"(if (a > b) puts("rising"); else puts("falling");)");
  handInC("refuses", first + "if (a == 1) puts(\"bad input\"); else" + last);
  handIn("leftover", "p.py", R"(a, b = map(int, input().split())
print(a, b)
print(f"mean: {(a + b) / 2:.2f}")
print("rising" if a < b else "falling")
)");
  handInC("counts", "\nputs(\"Give 2 numbers, such as 1.50\");\n" + first + order);
  handInC("named", first + "const char* up = \"Rising\";\nputs(a < b ? up : \"falling\");");
  handInC("chosen", first + "const char* up = \"level\";\nif (a == 0) puts(\"rising\");\n" +
                        R"(printf("%s\n", a < b ? up : "falling");)");
  handInC("split", "printf(\n\"Mean: %.2f\\n\", (a + b) / 2.0);" + last);
  handInC("trailing", R"(printf("mean: %.2f \n", (a + b) / 2.0);)" + last);
  handInC("letters", first + "const char* s = a < b ? \"rising\" : \"falling\";\n" +
                         "while (*s)\n  putchar(*s++);\n");
  handInC("whole", R"(printf("mean: %d\n", a + b + 1);)" + last);
  handInC("macro", "\n#define MEAN \"mean:  %.2f\\n\"\nprintf(MEAN, (a + b) / 2.0);" + last);
  handInC("table", first + "const char* s[] = {\"falling.\", \"rising.\"};\nputs(s[a < b]);");
  handInC("signed", first + "const char* s[] = {\"falling!\", \"rising!\"};\n" +
                        R"(printf("%s\n", s[a < b]);)");
  handInC("always", R"(puts("bad input");)");
  handIn("python", "p.py", R"(a, b = map(int, input().split())
print(f"Mean: {(a + b) / 2:.2f}")
print("rising" if a < b else "falling")
)");
  const auto results = gradeClass({"--explain", "quick"});
  EXPECT_THAT(
      suspectsIn(results),
      testing::ContainerEq(ByStudent{
          {"prompt", R"(3: this prints "Two numbers: ", which is not expected)"},
          {"debug", R"(3: this prints "1 2\n", which is not expected)"},
          {"decimals", R"(2: this prints "1.500000" where "1.50" is expected)"},
          {"space", R"(2: a space is missing after "mean:" in what this prints)"},
          {"label", R"(2: "mean: " is missing from what this prints)"},
          {"unended", R"(3: a line end is missing after "rising" in what this prints)"},
          {"foreign", R"(4: this prints "cala" where "falling" is expected)"},
          {"python", R"(2: this prints "Mean" where "mean" is expected)"},
          {"leftover", R"(2: this prints "1 2\n", which is not expected)"},
          {"counts", R"(3: this prints "Give 2 numbers, such as 1.50\n", which is not expected)"},
          {"named", R"(3: "Rising" is printed from this line, where "rising" is expected)"},
          {"split", R"(3: "Mean" is printed from this line, where "mean" is expected)"},
          {"trailing", "2: this leaves a space at the end of a line, where none is expected"},
          {"letters", "6: the output lacks its last line end: print one here, after all the rest"},
          {"whole", R"(2: this prints "4" where "1.50" is expected)"},
          {"macro", R"(3: " " is printed from this line, and is not expected)"},
          {"table", R"(3: "." is printed from this line, and is not expected)"},
          {"signed", R"(3: "!" is printed from this line, and is not expected)"},
          {"chosen", ""},
          {"value", ""},
          {"swapped", ""},
          {"refuses", ""},
          {"always", ""}}));
  EXPECT_EQ(pasteOf(results, "python"), R"(printf '1 2\n' | python3 p.py)");
}

TEST_F(WrongOutput, PointsAtAStatementThatFitsNoRightAnswer) {
  problem("kind: program\ncompare: exact\n", R"(
  - {name: all, cases: [{input: "1 2", expect: "01 02"}, {input: "9 3", expect: "03 09"}]})");
  const std::string sort = "if (a > b) { int t = a; a = b; b = t; }\n";
  const std::string show = R"(printf("%02d %02d\n", a, b);)";
  handInC("before", show + "\n" + sort + show);
  handInC("again", sort + "for (int i = a; i <= b; i++)\n" + R"(printf("%02d %02d\n", a, i);)");
  handInC("farewell", sort + "for (int i = 0; i < 2; i++) " + show + "\nputs(\"Bye\");");
  handInC("leading", sort + "for (int i = 0; i < 2; i++)\n" + R"(printf(" %02d", i ? b : a);)");
  handInC("padded", sort + "for (int i = 0; i < 2; i++) { if (i == 0) putchar('0');\n" +
                        R"(printf("%d", i ? b : a);)" + "\nputchar(i ? '\\n' : ' '); }");
  handInC("silent", sort);
  handInC("astray", sort + R"(fprintf(stderr, "%02d %02d\n", a, b);)");
  handInC("unreached", sort + "if (a > b) " + show);
  EXPECT_THAT(
      suspectsIn(gradeClass({"--explain", "quick"})),
      testing::ContainerEq(ByStudent{
          {"before", R"(2: this prints "01 02\n", which is not expected)"},
          {"again", "4: this prints an answer again and again, where one is expected"},
          {"farewell", R"(4: this prints "Bye\n", which is not expected)"},
          {"leading", "4: this prints a space that is not expected"},
          {"silent", "2: a statement that prints is missing here, and the program has no other"},
          {"astray", "3: this prints to `stderr`, but the answer is read from `stdout`"},
          {"padded", ""},
          {"unreached", ""}}));
}

TEST_F(WrongOutput, DoesNotBlameWhatTheComparisonOverlooks) {
  meanProblem("{ignore_case: true, tolerance: 0.01}");
  handInC("value", R"(printf("MEAN:   %f ", a + b / 2.0);)" + std::string(order));
  EXPECT_EQ(suspectsIn(gradeClass({"--explain", "quick"})), (ByStudent{{"value", ""}}));
}

TEST_F(WrongOutput, DoesNotBlameAStatementForValuesThatNeverReachIt) {
  problem("kind: program\ncompare: exact\n", R"(
  - {name: all, cases: [{input: "1 2", expect: "{} 1 2\n"}, {input: "3 4", expect: "{} 3 4\n"}]})");
  handInC("empty", R"(char s[3] = ""; printf("%s ", s); printf("%d %d\n", a, b);)");
  handInC("stops", R"(printf("{} %d ", a); if (a > b) printf("%d\n", b);)");
  EXPECT_EQ(suspectsIn(gradeClass({"--explain", "quick"})),
            (ByStudent{{"empty", ""}, {"stops", ""}}));
}

TEST_F(WrongOutput, IsRepairedFromTheDifference) {
  meanProblem("bytes");
  handInC("ada", R"(printf("The mean of %d and %d is %f", a, b, (a + b) / 2.0);
if (a < b) puts("rising");
else puts("Falling.");)");
  const auto results = gradeClass({"--explain", "deep"});
  const auto& edits = gradeIn(results, "ada", "p").at("repair").at("edits");
  ASSERT_EQ(edits.size(), 2);
  EXPECT_THAT(edits[0].at("after").get<std::string>(), HasSubstr(R"(mean: %.2f\n")"));
  EXPECT_THAT(edits[1].at("after").get<std::string>(), HasSubstr("falling"));
}

TEST_F(WrongOutput, InAnyOtherLanguagePointsAtTheLineThatItsToolsName) {
  problem("kind: program\n", "  - {name: all, cases: [{input: '0', expect: '0'}]}\n");
  folder.write("problems/languages.yaml",
               "Shell: {extensions: [.sh], compile: 'sh -n {main}', run: 'sh {main}'}\n");
  handIn("js-syntax", "p.js", "let a = 1;\nlet b = (a + ;\n");
  handIn("js-open", "p.js", "if (true) {\n  console.log(0);\n\n");
  handIn("js-throws", "p.js", "function f(a) {\n  return a.size;\n}\nconsole.log(f(null));\n");
  handIn("js-library", "p.js", "const fs = require('fs');\nfs.readFileSync('none.txt');\n");
  handIn("perl-syntax", "p.pl", "use strict;\nmy $a = 1;\nprint $total;\n");
  handIn("perl-dies", "p.pl", "use warnings;\nmy $x; my $n = <STDIN> + $x;\nprint 1 / $n;\n");
  handIn("ruby-syntax", "p.rb", "n = gets.to_i\nputs n)\n");
  handIn("ruby-raises", "p.rb", "def f(n)\n  1 / n\nend\nputs f(gets.to_i)\n");
  handIn("ruby-wrong", "p.rb", "puts 1\n");
  handIn("shell-syntax", "p.sh", "read n\nfi\n");
  const auto suspects = suspectsIn(gradeClass({"--explain", "quick"}));
  const auto isAt = [](const char* line, const char* words) {
    return AllOf(testing::StartsWith(line), HasSubstr(words));
  };
  using testing::Pair;
  EXPECT_THAT(suspects,
              testing::ElementsAre(Pair("js-library", isAt("2:", "ENOENT")),
                                   Pair("js-open", isAt("2:", "SyntaxError")),
                                   Pair("js-syntax", isAt("2:", "SyntaxError")),
                                   Pair("js-throws", isAt("2:", "TypeError")),
                                   Pair("perl-dies", isAt("3:", "division by zero")),
                                   Pair("perl-syntax", isAt("3:", "$total")),
                                   Pair("ruby-raises", isAt("2:", "divided by 0")),
                                   Pair("ruby-syntax", isAt("2:", "syntax error")),
                                   Pair("ruby-wrong", ""), Pair("shell-syntax", isAt("2:", "fi"))));
}

TEST_F(WrongOutput, GivesACallThatRunsWhenItIsPasted) {
  problem(
      "kind: function\nfunctions: ['int[] f(int[][] rows, string s, boolean b, inout long[] i)']\n",
      R"yaml(  - {name: all, cases: [{input: 'f([[4,5],[]],"a\"b",true,[7])', expect: '[[0],[0]]'}]}
)yaml");
  const std::string inC = R"(#include <stdio.h>
#include <string.h>
int *f(int **rows, int n, int *sizes, char *s, _Bool b, long long *i, int m, int *length) {
  static int r[2];
  r[0] = rows[0][sizes[0] - 1] + sizes[n - 1]; r[1] = strlen(s) + b; i[m - 1]++; *length = 2;
  return r;
}
)";
  const std::string inPython =
      "def f(rows, s, b, i):\n    i[0] += 1\n    return [rows[0][1], len(s) + b]\n";
  handIn("c", "p.c", inC);
  handIn("python", "p.py", inPython);
  const auto results = gradeClass({"--explain", "none"});
  folder.write("try.c", inC + "int main(void) {\n" + pasteOf(results, "c") + "\n}\n");
  folder.write("try.py", inPython + pasteOf(results, "python"));
  const auto tried =
      run({"sh", "-c", "gcc -Wall -Werror try.c && ./a.out && python3 try.py"}, folder.path());
  EXPECT_EQ(tried.out, "5 4 \n8 \n[5, 4]\n[8]\n") << tried;
}

TEST_F(WrongOutput, GivesASnippetAsItIs) {
  problem("kind: snippet\nlanguages: [Python]\n",
          "  - {name: all, cases: [{code: \"n = two()\\nprint(n)\", expect: '2'}]}\n");
  handIn("ada", "p.py", "def two():\n    return 3\n");
  EXPECT_EQ(pasteOf(gradeClass({"--explain", "none"}), "ada"), "n = two()\nprint(n)");
}

}  // namespace
}  // namespace grader::test
