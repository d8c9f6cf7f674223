#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

/// A made-up student's work, in which `// here` marks the line to be named.
struct MarkedWork {
  std::string student;
  std::string source;
  std::string why;  ///< A part of it; empty if there is to be no suspect.
};

class NativeQuick : public OwnProblem {
 protected:
  json gradeAndCheck(const std::string& file, const std::vector<MarkedWork>& works) const {
    for (const auto& work : works) {
      handIn(work.student, file, work.source);
    }
    auto results = gradeClass({"--explain", "quick"});
    for (const auto& [student, source, why] : works) {
      const auto& grade = gradeIn(results, student, "p");
      const auto suspect = grade.value("suspect", json::object());
      const auto before = source.substr(0, source.find("// here"));
      EXPECT_EQ(grade.at("score"), 0) << student;
      EXPECT_EQ(suspect.value("line", 0), why.empty() ? 0 : std::ranges::count(before, '\n') + 1)
          << student << suspect;
      EXPECT_THAT(suspect.value("why", ""), HasSubstr(why)) << student;
    }
    return results;
  }

  void sumProblem() const {
    problem("kind: program\nlimits: {time: 200ms}\n",
            R"(  - {name: all, cases: [{input: "3\n4 5 6", expect: "15"}]})");
  }

  static std::string printedBy(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("counterexample").at("got");
  }

  /// Reads `n` numbers into `a`, and prints `sum`.
  static std::string summing(const std::string& body, const std::string& functions = "") {
    return "#include <stdio.h>\n#include <stdlib.h>\n" + functions +
           "int main(void) {\n  int n, a[3], sum = 0;\n  scanf(\"%d\", &n);\n"
           "  for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);\n" +
           body + "\n  printf(\"%d\\n\", sum);\n}\n";
  }
};

TEST_F(NativeQuick, SaysTheFirstErrorPlainlyOnTheLineToChange) {
  sumProblem();
  gradeAndCheck(
      "p.c",
      {{"semicolon", summing("sum = 1 // here\n\nsum++;"), "a `;` is missing"},
       {"struct", summing("", "struct p {\n  int x;\n} // here\n\n"), "a `;` is missing"},
       {"name", summing("summ = 1; // here"), "`summ` is not declared; did you mean `sum`?"},
       {"call", summing("prinft(\"a\"); // here"), "did you mean `printf`?"},
       {"body", summing("sum = total(a);", "int total(int* a); // here\n"), "never defined"},
       {"mian", "\nint mian(void) { // here\n  return 0;\n}\n", "found `mian`, expected `main`"},
       {"mainless", "int twice(int n) {\n  return 2 * n;\n} // here\n\n", "no function `main`"}});
}

TEST_F(NativeQuick, PlacesACrashOrAHangAndShowsWhatWasPrinted) {
  sumProblem();
  const std::string fillsB = "sscanf(\"900000\", \"%d\", &m);\nwhile (m-- > 0) sum += ++b[m];";
  const auto results = gradeAndCheck(
      "p.c",
      {{"null", summing("volatile int* volatile p = NULL;\nputs(\"before\");\n*p = n; // here"),
        "null"},
       {"twice",
        summing("char* volatile p = malloc(1);\nputs(\"once\");\nfree(p);\nfree(p); // here"),
        "freed already"},
       {"zero", summing("sum = a[0] / (n - 3); // here"), "divides by zero"},
       {"far", summing("a[n * 100000000] = 1; // here\nsum = a[n - 3];"),
        "this index is out of bounds: it is past the end of the array"},
       {"address", summing("sscanf(\"7\", \"%d\", sum); // here"), "is an `&` missing?"},
       {"table",
        summing("int t[1][3] = {{n}};\nsum = first(t);",
                "int first(int** t) { // here\n  return t[0][0];\n}\n"),
        "a two-dimensional array is no `int **`"},
       {"unsized", summing("int m;\nint* b = malloc(m * 4); // here\n" + fillsB), "its size is"},
       {"size-read", summing("int* b = malloc((n - 3) * 4);\nint m;\n" + fillsB + " // here"),
        "crashed here"},
       {"exit", "int main(void) {\n  return 15; // here\n}\n", "a code other than 0"},
       {"exits", "int main(int n) {\n  if (n > 0) return 1;\n  return 2;\n}\n", ""},
       {"recursion",
        summing("sum = down(n);", "int down(int n) {\n  return down(n - 1) / 2 + n; // here\n}\n"),
        "recursion"},
       {"hang",
        summing("printf(\"start\");\nwhile (n > 0) { // here\n  for (int i = 0; i < n; i++)\n"
                "    sum ^= a[i];\n}"),
        "this loop does not end"}});
  EXPECT_EQ(printedBy(results, "null"), "before");
  EXPECT_EQ(printedBy(results, "twice"), "once");
  EXPECT_EQ(printedBy(results, "hang"), "start");
}

TEST_F(NativeQuick, NamesAFaultOnlyIfTheAnswerComesFromIt) {
  sumProblem();
  const std::string adds = "for (int i = 0; i < n; i++) sum += a[i];\n";
  const std::string skipsOne = "for (int i = 1; i < n; i++) sum += a[i];\n";
  const std::string valueless = "int last(int n) {\n  if (n < 0) return 0;\n} // here\n";
  const auto results = gradeAndCheck(
      "p.c",
      {{"unset", summing("int p;\nfor (int i = 0; i < n; i++)\n  p *= a[i]; // here\nsum = p;"),
        "`p` is read before it is given a value"},
       {"overflow", summing(adds + "sum *= 1000000000; // here\nsum /= n;"), "overflows"},
       {"return", summing("sum = last(n);", valueless), "`last` ends here without returning"},
       {"wide", summing("long big = n * 1000000000L;\nprintf(\"%d\", big); // here"), "`long int`"},
       {"assigns", summing(adds + "if (n = 1) // here\n{\n  sum = 0;\n}"), "assigns with `=`"},
       {"format", summing(adds + "printf(\"Sum: \"); // here"), "Sum"},
       {"character", summing(adds + "putchar('>'); // here"), ">"},
       {"unused-return", summing(skipsOne + "last(n);", valueless), ""},
       {"unset-index", summing("int i;\nwhile (i < n - 1) sum += a[i++];"), ""},
       {"narrow", summing("long small = n;\nprintf(\"%d\", small);\nreturn 0;"), ""},
       {"idle-start", summing("int i = 1;\nfor (i; i < n; i++) sum += a[i];"), ""},
       {"idle-read", summing(skipsOne + "int* b = calloc(n, 4);\nvolatile int c = b[n];"), ""}});
  EXPECT_THAT(gradeIn(results, "idle-read", "p").at("warnings").dump(), HasSubstr("out of bounds"));
}

TEST_F(NativeQuick, NamesAnIndexOutOfBoundsOnlyIfItExplainsTheAnswer) {
  sumProblem();
  // What lies past a global is the same in every run, unlike what lies on the stack.
  const auto withGlobal = [](const std::string& body) {
    return summing("for (int i = 0; i < n; i++) g[i] = a[i];\n" + body, "int g[3];\n");
  };
  const auto results = gradeAndCheck(
      "p.c",
      {{"shifted", withGlobal("for (int i = 1; i <= n; i++)\n  sum += g[i]; // here"),
        "out of bounds"},
       {"printed", withGlobal("printf(\"%d\\n\", g[n]); // here"), "out of bounds"},
       {"extra-round",
        withGlobal("for (int k = 1; k >= 0; k--) {\n  sum = 0;\n  for (int i = 0; i < n; i++)\n"
                   "    sum += g[i + k];\n  printf(\"%d\\n\", sum);\n}\nreturn 0;"),
        ""},
       {"harmless", withGlobal("volatile int unused = g[n];"), ""},
       {"unread",
        "#include <stdio.h>\nint main(void) {\n  float a = 0, b = 0;\n"
        "  scanf(\"%f,%f\", &a, &b); // here\n  printf(\"%f\", a / b);\n}\n",
        "does not fit this format"}});
  for (const auto* student : {"extra-round", "harmless"}) {
    EXPECT_THAT(gradeIn(results, student, "p").at("warnings").dump(), HasSubstr("out of bounds"));
  }
}

TEST_F(NativeQuick, AFaultInAProgramBeyondRepairIsOnlyAWarningOfDeep) {
  problem("kind: program\n", R"(  - {name: all, cases: [{input: "3 4 5 6", expect: "98765"}]})");
  gradeAndCheck("p.c", {{"ada", summing("sum = g[n]; // here", "int g[3];\n"), "out of bounds"}});
  const auto grade = gradeIn(gradeClass({"--explain", "deep"}), "ada", "p");
  EXPECT_FALSE(grade.contains("suspect"));
  EXPECT_THAT(grade.at("warnings").dump(), HasSubstr("out of bounds"));
}

TEST_F(NativeQuick, FollowsCoutAndExceptions) {
  sumProblem();
  const auto results = gradeAndCheck(
      "p.cpp",
      {{"cout",
        "#include <iostream>\nint main() {\n  std::ios::sync_with_stdio(false);\n"
        "  std::cout << \"Sum: \"; // here\n  std::cout << 15 << std::endl;\n}\n",
        "Sum"},
       {"cpp20",
        "#include <cstdio>\nconsteval int f() { return 15; }\nint main() {\n"
        "  printf(\"Sum: %d\", f()); // here\n}\n",
        "Sum"},
       {"member",
        summing("A b;\nsum = b.get();",
                "struct A {\n  int m;\n  A() {}\n  int get() { return m; } // here\n};\n"),
        "a member that has no value"},
       {"hidden",
        summing("A b;\nsum = b.m;", "struct A {\n  int m;\n  A() { int m = 15; } // here\n};\n"),
        "makes a new `m`"},
       {"throws", summing("try { throw 1; } catch (int) { puts(\"caught\"); }\nthrow 2; // here"),
        "an exception is thrown here"},
       {"return", summing("sum = total(a);", "int total(int* a) {\n  a[0]++;\n} // here\n"),
        "`total` ends here without returning"}});
  EXPECT_EQ(printedBy(results, "throws"), "caught");
}

TEST_F(NativeQuick, FindsTheCauseBehindCinAndContainers) {
  problem("kind: program\nlimits: {time: 200ms}\n",
          R"(  - {name: all, cases: [{input: "2\nAda Byron", expect: "Ada Byron"}]})");
  const auto program = [](const std::string& body) {
    return "#include <iostream>\n#include <vector>\nusing namespace std;\nint main() {\n"
           "int n = 0;\nstring s;\n" +
           body + "\ncout << s;\n}\n";
  };
  gradeAndCheck(
      "p.cpp",
      {{"getline", program("cin >> n;\ngetline(cin, s); // here"), "only the line end"},
       {"discards", program("cin >> n;\nstring rest;\ngetline(cin, rest);\ncin >> s;"), ""},
       {"unsized", program("vector<int> v(n); // here\ncin >> n;\ncin >> v[0];"), "does not grow"},
       {"wrapped", program("for (size_t i = 0; i < s.size() - 1; i++) // here\n  n += s.at(i);"),
        "never negative"}});
}

TEST_F(NativeQuick, LooksIntoFunctions) {
  problem("kind: function\nfunctions: ['int lowest(int[] a)']\n",
          "  - {name: all, cases: [{input: 'lowest([5, 4])', expect: '4'}]}\n");
  gradeAndCheck("p.c",
                {{"spelt", "\nint lowst(int* a, int n) { return a[n - 1]; } // here\n",
                  "found `lowst`, expected `lowest`"},
                 {"typed", "\nint lowest(double a) { return a; } // here\n",
                  "found `int lowest(double a)`, expected `int lowest(int[] a)`"},
                 {"past",
                  "int lowest(int* a, int n) {\n  int low = a[0];\n  for (int i = 1; i <= n; i++)\n"
                  "    if (a[i] < low) low = a[i]; // here\n  return low;\n}\n",
                  "reads out of bounds"}});
}

TEST_F(NativeQuick, LooksIntoSnippets) {
  problem("kind: snippet\nlanguages: [C]\n",
          R"(  - {name: all, cases: [{code: 'printf("%d", twice(4));', expect: '8'}]})");
  gradeAndCheck("p.c", {{"spelt", "\nint twise(int n) { return 2 * n; } // here\n",
                         "found `twise`, expected `twice`"},
                        {"assigns",
                         "int twice(int n) {\n  if (n = 1) // here\n    return 2;\n"
                         "  return 2 * n;\n}\n",
                         "assigns with `=`"}});
}

}  // namespace
}  // namespace grader::test
