#include <map>
#include <string>

#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class UnusualWork : public OwnProblem {
 protected:
  using ByStudent = std::map<std::string, std::string>;

  /// `line: before => after` of each edit, and then any warning of ours that the search broke off.
  static ByStudent repairsIn(const json& results, const std::string& problem = "p") {
    ByStudent repairs;
    for (const auto& student : results.at("students")) {
      const auto& grade = student.at("problems").at(problem);
      auto& text = repairs[student.at("id")];
      for (const auto& edit : grade.value("/repair/edits"_json_pointer, json::array())) {
        text += edit.at("line").dump() + ": " + edit.at("before").get<std::string>() + " => " +
                edit.at("after").get<std::string>();
      }
      text += contains(grade.value("warnings", json()).dump(), "broke off") ? "broke off" : "";
    }
    return repairs;
  }

  json gradeDeeply() const { return gradeClass({"--explain", "deep"}); }
};

TEST_F(UnusualWork, IsRepairedOnTheLinesOfTheFileAsHandedIn) {
  problem("kind: program\n", R"(
  - {name: all, cases: [{input: "3", expect: "6"}, {input: "4", expect: "10"}]}
)");
  const std::string source = "# perch\xE9\n\f\nn = int(input())\nprint(sum(range(n)))\n";
  std::string wide = "\xFF\xFE";
  for (const char byte : source) {
    wide += {byte, '\0'};
  }
  handIn("latin", "p.py", replaced(source, "\n", "\r\n"));
  handIn("mac", "p.py", replaced(source, "\n", "\r"));
  handIn("wide", "p.py", wide);
  handIn("long", "p.py", source + "# " + std::string(50'000, '-') + "\n");
  const std::string repair = "4: range(n) => range(n + 1)";
  const auto results = gradeDeeply();
  EXPECT_EQ(repairsIn(results),
            (ByStudent{{"latin", repair}, {"mac", repair}, {"wide", repair}, {"long", ""}}));
  EXPECT_EQ(outcomes(gradeClass({"--explain", "none"})), outcomes(results));
  EXPECT_THAT(folder.read("reports/results.json"), Not(HasSubstr("\"suspect\"")));
  EXPECT_EQ(gradeClass({"--explain", "deep", "--no-cache", "--jobs", "1"}).at("students"),
            results.at("students"));
}

TEST_F(UnusualWork, IsRepairedWhereACaseAsksOnlyForAPartOfTheOutput) {
  problem("kind: program\n", R"(
  - name: all
    cases:
      - dialogue: [{expect: {contains: Height}}, {send: "2"}, {expect: {contains: "##"}}]
      - {input: "0", expect_stderr: {contains: cannot draw}, expect_exit: 1}
)");
  const std::string source = R"(height = int(input("Height: "))
if not height:
    raise SystemExit("I cannot draw that")
print("#" * height)
)";
  handIn("prompt", "p.py", replaced(source, "Height", "Heigth"));
  handIn("complaint", "p.py", replaced(source, "cannot", "can not"));
  EXPECT_EQ(repairsIn(gradeDeeply()),
            (ByStudent{{"prompt", "1: Heigth => Height"}, {"complaint", "3: can not => cannot"}}));
}

TEST_F(UnusualWork, IsRepairedThoughOtherEditsCrashTheChecker) {
  problem("kind: program\nchecker: check.py\n", R"(
  - {name: all, cases: [{input: "7", expect: "1 6"}, {input: "10", expect: "1 9"}]}
)");
  folder.write("problems/p/check.py", R"(import sys
first, second = map(int, input().split())
sys.exit(42 if first + second == int(open(sys.argv[1]).read()) else 43)
)");
  handIn("ada", "p.py", "n = int(input())\nprint(n // 2, n // 2 + n % 3)\n");
  EXPECT_EQ(repairsIn(gradeDeeply()), (ByStudent{{"ada", "2: n % 3 => n % 2"}}));
}

TEST_F(UnusualWork, ThatIsTriedBeforeItIsGradedIsStillLookedInto) {
  copyProblem("dice-421");
  folder.write("problems/dice-421/generated.yaml", "groups: []\n");
  handIn("program", "dice-421.py", "rolls = input().split()\nprint(*sorted(rols))\n");
  handIn("function", "dice-421.py", "def best(rolls):\n    return sorted(rolls)[9]\n");
  handIn("java", "dice-421.java", R"(class Dice {
  public static void main(String[] none) { System.out.println("Best: 421"); }
}
)");
  const auto results = gradeClass({"--explain", "quick"});
  EXPECT_EQ(repairsIn(results, "dice-421"),
            (ByStudent{{"program", ""}, {"function", ""}, {"java", ""}}));
  for (const auto* student : {"program", "function"}) {
    EXPECT_EQ(gradeIn(results, student, "dice-421").at("suspect").at("line"), 2) << student;
  }
  EXPECT_EQ(gradeIn(results, "function", "dice-421").at("counterexample").at("got"), "");
  EXPECT_THAT(gradeIn(results, "java", "dice-421").at("counterexample").at("paste"),
              testing::EndsWith("| java Dice"));
}

TEST_F(UnusualWork, CannotGetAHiddenInputIntoItsExplanation) {
  problem("kind: program\n", R"(
  - {name: hidden, cases: [{input: Zebrafish, expect: "9"}]}
)");
  handIn("name", "p.py", "print(eval(input()))\n");
  handIn("class", "p.py", "raise type(input(), (Exception,), {})()\n");
  handIn("module", "p.py", "__import__(input())\n");
  handIn("plain", "p.py", "print(input() + 1)\n");
  handIn("java", "P.java", R"java(class P { public static void main(String[] none) {
  String word = new java.util.Scanner(System.in).next();
  System.err.println("Exception in thread \"main\" " + word + "\n\tat P.main(P.java:2)");
  System.exit(1);
} }
)java");
  const auto results = gradeClass({"--explain", "quick", "--hide-counterexamples"});
  for (const auto& student : results.at("students")) {
    const auto& suspect = student.at("problems").at("p").at("suspect");
    EXPECT_EQ(suspect.value("quotes_hidden_case", false), student.at("id") != "plain") << suspect;
  }
}

TEST_F(UnusualWork, GetsACallThatNamesTheClassWhichItDeclares) {
  problem("kind: function\nfunctions: ['int f(int n)']\n", R"yaml(
  - {name: all, cases: [{input: 'f(1)', expect: '2'}]}
)yaml");
  handIn("ada", "P.java", "class Lab { int f(int n) { return n; } }\n");
  EXPECT_EQ(gradeIn(gradeClass({"--explain", "none"}), "ada", "p").at("counterexample").at("paste"),
            "System.out.println(new Lab().f(1));");
}

TEST_F(UnusualWork, ThatChangesACopyOrSleepsIsRepaired) {
  problem("kind: program\n", R"(
  - {name: all, cases: [{input: "3", expect: "6"}, {input: "4", expect: "8"}]}
)");
  handIn("ada", "p.cpp", R"(#include <stdio.h>
#include <unistd.h>
void twice(int n) { n *= 2; }
int main() {
  int n;
  scanf("%d", &n);
  usleep(1000);
  twice(n);
  printf("%d\n", n);
}
)");
  EXPECT_EQ(repairsIn(gradeDeeply()), (ByStudent{{"ada", "3: int n => int& n"}}));
}

}  // namespace
}  // namespace grader::test
