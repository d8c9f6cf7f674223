#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/similar/measure/passages.hpp"
#include "grader/similar/measure/read_code.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/similar/samples.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

using testing::StartsWith;

/// `texts` are a program, its disguise, another program, and one that is broken before the first.
void expectDisguiseSeenThrough(const std::string& language, const std::vector<std::string>& texts) {
  std::vector<std::vector<similar::ComparedFile>> works;
  similar::FileSets sets;
  works.reserve(texts.size());
  for (const auto& text : texts) {
    works.push_back({{"file", text, {language}}});
    sets.push_back(&works.back());
  }
  sandbox::Sandbox sandbox({});
  std::vector<similar::Hashes> shapes;
  for (auto& code : similar::readCode(sets, sandbox, 1)) {
    shapes.push_back(similar::GivenCode({}).ownPassages(code.value()).shapes);
  }
  EXPECT_GT(shapes[0].size(), 50);
  EXPECT_EQ(shapes[0], shapes[1]);
  EXPECT_NE(shapes[0], shapes[2]);
  EXPECT_TRUE(std::ranges::includes(shapes[3], shapes[0]));
}

TEST(SimilarTokens, OfC) {
  expectDisguiseSeenThrough("C", {alike::longestRun, alike::longestRunCopy,
                                  replaced(alike::longestRun, "scanf", "fscanf"),
                                  "#endif\n#else\n#include </dev/zero>\nchar *s = \"open;\n) @\n" +
                                      alike::longestRun + "/* open"});
}

TEST(SimilarTokens, OfCpp) {
  const std::string program = R"(#include <iostream>
int total(const std::vector<int>& all) { int sum = 0; for (auto x : all) sum += x; return sum; }
int main() { std::vector<int> all(3, 7); std::cout << "sum " << total(all) << '\n'; })";
  expectDisguiseSeenThrough("C++", {program, R"x(using namespace std;
int add(vector<int>& v) { int s = 0; for (auto e : v) { s += e; } return s; }
int main() { vector<int> v(3, 7); cout << R"(")" << add(v) << '\n'; })x",
                                    replaced(program, "+=", "*="), "'\n" + program});
}

TEST(SimilarTokens, OfJava) {
  const std::string program = R"(import java.util.*; class A {
  static int twice(int x) throws java.io.IOException, Error { return x > 9 ? 2 * x : -x; }
  static void show(List<Integer> all) { for (int x : all) System.out.println("is " + twice(x)); }
})";
  expectDisguiseSeenThrough("Java", {program, R"(package mine; /** 🎲 è */ public final class Più {
  private static void stampa(List<Integer> l) { for (final int é : l) { System.out.println("""
    vale""" + doppio(é)); } }
  static int doppio(int n) throws java.io.IOException, Error { return n>9 ? 2*n : -n; } })",
                                     replaced(program, "2 * x", "x + x"),
                                     "# \"open\n'ab' \\u12 0x\n;" + program + "/* open"});
}

TEST(SimilarTokens, OfPython) {
  const std::string program = R"(def mean(values):
    return sum(values) / max(len(values), 1)
def spread(values):
    return [abs(v - mean(values)) for v in values if v != 'x']
print("spread", spread([1, 2, 3]))
)";
  expectDisguiseSeenThrough("Python", {program, R"(import os
def scarti(è):
	"""Le distanze."""
	return [abs(x - media(è))  # città
	        for x in è if x != "x"]

def media(l): return sum(l) / max(len(l), 1)
print(f'scarti', scarti([1, 2, 3])))",
                                       replaced(program, "abs", "round"),
                                       "  x = '''open\n$ y = 'open\n   z\n" + program + "(("});
}

using SimilarCommand = OwnProblem;

TEST_F(SimilarCommand, ShowsACopyBesideItsSourceAndLosesNoNotes) {
  folder.write("problems/p/problem.yaml", "title: Runs\nkind: program\npoints: 1\n");
  folder.write("problems/p/starter/main.c", alike::byRecursion);
  handIn("ada", "a.c", alike::longestRun);
  handIn("=bo", "b.c", alike::longestRunCopy);
  handIn("cy", "c.c", alike::runningCount + alike::byRecursion);
  handIn("di", "d.c", alike::byRecursion + "int unfinished(");
  folder.write("old/eva/e.c", alike::longestRun);
  EXPECT_THAT(grader(0, {"similar", "class", "--past", "old", "--all-pairs"}).out,
              StartsWith("p: 4 solutions, and 1 from a past class; 3 pairs to look at\n"));
  const auto csv = folder.read("reports/similar.csv");
  EXPECT_THAT(csv, StartsWith("problem,first,second,score\np,ada,old/eva,0.9"));
  EXPECT_THAT(csv, AllOf(HasSubstr("p,'=bo,ada,0.9"), HasSubstr("p,cy,di,0.0")));
  EXPECT_EQ(lines(csv).size(), 1 + 6 + 4);

  Browser browser;
  browser.open(folder / "reports/similar.html");
  EXPECT_EQ(browser.texts(".cluster span:not(.faint)"), "old/eva|=bo|ada");
  browser.click(".pair:nth-child(2) summary");
  browser.waitFor("document.querySelector('.chosen')");
  EXPECT_THAT(browser.texts(".chosen mark"), HasSubstr("leggi(int *v)|readAll(int *values)"));
  browser.click(".pair:nth-child(2) [data-n='20']");
  EXPECT_EQ(browser.texts(".chosen mark"),
            "if (len > top) { top = len;|if (run > best) best = run;");
  EXPECT_THAT(browser.texts(".pair:nth-child(2) .listing"), HasSubstr("</script><b>one more</b>"));
  EXPECT_THAT(browser.complaints(), testing::IsEmpty());

  folder.write("reports/similar.csv", csv + "spoke to ada\n");
  EXPECT_THAT(grader(0, {"similar", "class", "--lang", "it"}).err, HasSubstr("similar.yours.csv"));
  EXPECT_EQ(folder.read("reports/similar.yours.csv"), csv + "spoke to ada\n");
  EXPECT_EQ(lines(folder.read("reports/similar.csv")).size(), 2);
  EXPECT_THAT(folder.read("reports/similar.html"), HasSubstr("<h1>Lavori simili</h1>"));
  EXPECT_THAT(grader(2, {"similar", "class", "--past", "none"}).err, HasSubstr("no such file"));
}

TEST_F(SimilarCommand, GradingAddsARareWrongAnswerForTheTeacherAlone) {
  problem("kind: turing\n", "  - {name: all, cases: [{input: A, expect: B}]}\n");
  handIn("ada", "p.tm", "(0, A, 1, Z, >)\n");
  handIn("bo", "p.tm", "(0, A, go, C, -)\n(go, C, stop, Z, <)\n");
  handIn("cy", "p.tm", "(0, A, 1, B, >)\n");
  handIn("di", "p.tm", "(0, A, 1, Y, >)\n");
  const auto results = gradeClass({"--explain", "none"});
  const auto page = folder.read("reports/students/ada.html");
  EXPECT_EQ(gradeClass({"--explain", "none", "--similar"}), results);
  EXPECT_EQ(folder.read("reports/students/ada.html"), page);
  EXPECT_THAT(folder.read("reports/index.html"), HasSubstr("similar.html"));
  const auto csv = folder.read("reports/similar.csv");
  EXPECT_EQ(csv, "problem,first,second,score\np,ada,bo,0.3500\n");
  EXPECT_THAT(folder.read("reports/similar.html"),
              AllOf(HasSubstr("Only 2 of 4 solutions fail the same"), HasSubstr("too small")));

  const auto stamp = stampOf(folder / "reports/similar.html");
  gradeClass({"--explain", "none", "--similar"});
  EXPECT_EQ(stampOf(folder / "reports/similar.html"), stamp);
  handIn("cy", "p.tm", "(0, A, 2, B, >)\n");
  gradeClass({"--explain", "none", "--similar"});
  EXPECT_NE(stampOf(folder / "reports/similar.html"), stamp);

  grader(0, {"report", "reports"});
  EXPECT_THAT(grader(0, {"similar", "class"}).err, Not(HasSubstr("warning")));
  EXPECT_EQ(folder.read("reports/similar.csv"), csv);
  EXPECT_EQ(folder.read("reports/students/ada.html"), page);
  grader(0, {"similar", "class", "--out", "ungraded"});
  EXPECT_EQ(folder.read("ungraded/similar.csv"), "problem,first,second,score\n");
}

}  // namespace
}  // namespace grader::test
