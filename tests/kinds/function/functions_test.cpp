#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

TEST_F(OwnProblem, EveryTypeTravelsToAndFromEachLanguage) {
  problem(R"yaml(kind: function
functions:
  - long total(long[] values)
  - string[] split(string text)
  - double mean(int[][] rows)
  - boolean[] odd(int[] values, boolean flip)
  - int[][] stairs(int height))yaml",
          R"yaml(
  - name: all
    cases:
      - {input: "total([5000000000,-2])", expect: 4999999998}
      - {input: "total([])", expect: 0}
      - {input: 'split("è \"b")', expect: '["è","\"b"]'}
      - {input: 'split("")', expect: '[]'}
      - {input: "mean([[1],[],[1,2]])", expect: 1.33333333333}
      - {input: "odd([1,2],true)", expect: "[false,true]"}
      - {input: "stairs(2)", expect: "[[0],[0,0]]"})yaml");
  handIn("c", "p.c", R"(#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
long long total(const long long *a, int n) { long long s = 0; while (n--) s += a[n]; return s; }
char **split(char *s, int *n) {
  char **r = malloc(80);
  for (char *w = strtok(s, " "); w; w = strtok(0, " ")) r[(*n)++] = w;
  return r;
}
double mean(int **m, int n, int *k) {
  double s = 0, c = 0;
  while (n--) for (int i = 0; i < k[n]; i++) s += m[n][i], c++;
  return s / c;
}
bool *odd(int a[], int n, bool f, int *k) {
  bool *r = malloc(*k = n);
  while (n--) r[n] = a[n] % 2 != f;
  return r;
}
int **stairs(int n, int *k, int **l) {
  int **r = malloc(8 * (*k = n));
  *l = malloc(4 * n);
  while (n--) r[n] = calloc((*l)[n] = n + 1, 4);
  return r;
}
int main() { return 1; })");
  handIn("cpp", "p.cpp", R"(#include <sstream>
#include <vector>
using namespace std;
long long total(const vector<long long>& a) { long long s = 0; for (auto x : a) s += x; return s; }
vector<string> split(string s) {
  istringstream in(s); vector<string> r;
  while (in >> s) r.push_back(s);
  return r;
}
double mean(vector<vector<int>>& m) {
  double s = 0, n = 0;
  for (auto& r : m) for (int x : r) s += x, n++;
  return s / n;
}
vector<bool> odd(vector<int> a, bool f) { return {a[0] % 2 != f, a[1] % 2 != f}; }
vector<vector<int>> stairs(int) { return {{0}, {0, 0}}; })");
  handIn("python", "p.py", R"(def total(a): print("debug"); return sum(a)
def split(s): return tuple(s.split())
def mean(m): return sum(map(sum, m)) / sum(map(len, m))
def odd(a, f): return [(x % 2 == 1) != f for x in a]
def stairs(n): return [[0] * (i + 1) for i in range(n)]
print(total(input())))");
  EXPECT_EQ(outcomes(gradeClass()), "c accepted 10\ncpp accepted 10\npython accepted 10\n");
}

class TwoFunctions : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: function\nlimits: {time: 100ms}\nfunctions: [int f(int n), int g(int n)]",
            R"yaml(
  - {name: one, cases: [{input: f(1), expect: 1}]}
  - {name: two, cases: [{input: f(2), expect: 2}, {input: f(3), expect: 3}]}
  - {name: other, weight: 2, cases: [{input: g(4), expect: 4}]})yaml");
  }
};

TEST_F(TwoFunctions, ACallThatMisbehavesFailsAlone) {
  const auto inC = [&](const std::string& student, const std::string& misdeed) {
    handIn(
        student, "p.c",
        "#include <stdlib.h>\n#include <time.h>\nint calls;\nint g(int n) { return n + calls++; }\n"
        "int f(int n) { if (n == 1) { " +
            misdeed + "; } return n + calls++; }");
  };
  const auto inPython = [&](const std::string& student, const std::string& misdeed) {
    handIn(student, "p.py",
           "import time\ndef g(n): return n\ndef f(n):\n  if n == 1:\n    " + misdeed +
               "\n  return n");
  };
  inC("c-crash", "*(volatile int *)0 = 1");
  inC("c-exit", "exit(0)");
  inC("c-loop", "while (clock() < 5 * CLOCKS_PER_SEC);");
  handIn("cpp-throw", "p.cpp",
         "#include <vector>\nint g(int n) { return n; }\n"
         "int f(int n) { return n == 1 ? std::vector<int>().at(0) : n; }");
  inPython("py-exit", "exit(0)");
  inPython("py-raise", "1 / 0");
  inPython("py-sleep", "time.sleep(5)");
  inPython("py-text", "return '1'");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "c-crash runtime-error 7.5\nc-exit runtime-error 7.5\nc-loop time-limit 7.5\n"
            "cpp-throw runtime-error 7.5\npy-exit runtime-error 7.5\npy-raise runtime-error 7.5\n"
            "py-sleep time-limit 7.5\npy-text wrong-answer 7.5\n");
  EXPECT_EQ(explanation(results, "py-raise"), "threw ZeroDivisionError: division by zero");
  EXPECT_EQ(explanation(results, "py-text"), "returned '1', which is not of type int");
}

TEST_F(TwoFunctions, AWrongSignatureIsShownAndTheOtherFunctionStillCounts) {
  handIn("c", "p.c", "int f(int n) { return n; }\ndouble g(int n)\n{ return n; }");
  handIn("c-broken", "p.c", "int f(int n) { return n }");
  handIn("cpp", "p.cpp", "int f(int n) { return n; }\nint g(int n, int m) { return n; }");
  handIn("python", "p.py", "def f(n): return n\ndef g(n, m): return n");
  handIn("unwritten", "p.c", "int f(int n) { return n; }");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "c compile-error 5\nc-broken compile-error 0\ncpp compile-error 5\n"
            "python compile-error 5\nunwritten compile-error 5\n");
  EXPECT_EQ(explanation(results, "c"), "expected int g(int n), found double g(int n)");
  EXPECT_EQ(explanation(results, "cpp"), "expected int g(int n), found int g(int n, int m)");
  EXPECT_EQ(explanation(results, "python"), "expected int g(int n), found def g(n, m)");
  EXPECT_THAT(explanation(results, "unwritten"), HasSubstr("there is no function of that name"));
  EXPECT_THAT(gradeIn(results, "c-broken", "p").at("error").at("log").get<std::string>(),
              HasSubstr("p.c:1:"));
}

TEST_F(OwnProblem, OnlyAFunctionThatTheStudentWroteEarnsMarks) {
  problem("kind: function\nfunctions: ['int gcd(int a, int b)', int abs(int n)]", R"yaml(
  - {name: gcd, cases: [{input: "gcd(4,6)", expect: 2}]}
  - {name: abs, weight: 4, cases: [{input: abs(-3), expect: 3}]})yaml");
  handIn("c-declared", "p.c", "int abs(int n);\nint gcd(int a, int b) { return 2; }");
  handIn("c-wrong", "p.c", "int abs(int n) { return n; }\nint gcd(int a, int b) { return 2; }");
  handIn("cpp-library", "p.cpp",
         "#include <numeric>\nusing std::gcd;\nint abs(int n) { return n < 0 ? -n : n; }");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "c-declared compile-error 2\nc-wrong wrong-answer 2\ncpp-library compile-error 8\n");
  EXPECT_THAT(explanation(results, "cpp-library"), HasSubstr("there is no function of that name"));
}

TEST_F(OwnProblem, TheHarnessDoesNotDoubleTheMemoryOfGlobals) {
  problem("kind: function\nlimits: {memory: 64MiB}\nfunctions: [int f(int n)]",
          "  - {name: all, cases: [{input: f(1), expect: 1}, {input: f(2), expect: 2}]}");
  const auto withCells = [&](const std::string& student, const std::string& count) {
    handIn(student, "p.cpp",
           "#include <unistd.h>\n#include <vector>\nstd::vector<int> cells(" + count +
               ");\nint f(int n) { for (int& c : cells) c += n; usleep(30000); return cells[9]; }");
  };
  withCells("over", "20000000");
  withCells("within", "10000000");
  EXPECT_EQ(outcomes(gradeClass()), "over memory-limit 0\nwithin accepted 10\n");
}

}  // namespace
}  // namespace grader::test
