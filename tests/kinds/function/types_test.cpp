#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class FunctionTypes : public OwnProblem {
 protected:
  /// Which groups pass, such as `+-+`.
  static std::string marks(const json& results, const std::string& student) {
    std::string text;
    for (const auto& group : gradeIn(results, student, "p").value("groups", json::array())) {
      text += group.at("passed") == group.at("total") ? '+' : '-';
    }
    return text;
  }
};

TEST_F(FunctionTypes, CharFloatInoutAndPrintsWorkInEachLanguage) {
  problem(R"yaml(kind: function
limits: {output: 64KiB}
functions:
  - char[] after(char[] letters, char last)
  - float[] thirds(float[] values, float more)
  - void sort(inout int[] a)
  - float fill(inout int[][] rows, int[] kept)
  - void greet(string name, int times))yaml",
          R"yaml(
  - {name: char, cases: [{input: 'after(["a","!"]," ")', expect: '["b","\""," "]'}]}
  - {name: float, cases: [{input: "thirds([1,0.1],1000.1)", expect: "[1000.43333,1000.13333]"}]}
  - {name: inout, cases: [{input: "sort([2,3,1])", expect: "[1,2,3]"}]}
  - {name: both, cases: [{input: "fill([[0],[],[0,0]],[1000000])", expect: "[0.333333,[[1000000],[],[1000000,1000000]]]"}]}
  - name: prints
    cases:
      - {input: 'greet("Zoë",2)', expect: "Hi Zoë\nHi Zoë"}
      - {input: 'greet("",0)', expect: ""}
      - {input: 'greet("Al",1)', expect: "Hi  Al\n"})yaml");
  handIn("c", "p.c", R"(#include <stdio.h>
#include <stdlib.h>
char *after(const char *a, int n, char last, int *k) {
  char *r = malloc(*k = n + 1);
  for (r[n] = last; n--;) r[n] = a[n] + 1;
  return r;
}
float *thirds(float *a, int n, float more, int *k) { for (*k = n; n--;) a[n] = a[n] / 3 + more; return a; }
void sort(int a[], int n) {
  puts("sorting");
  for (int i = 0; i < n; i++) for (int j = 0, t; j < i; j++) if (a[i] < a[j]) t = a[i], a[i] = a[j], a[j] = t;
}
double fill(int **m, int n, int *k, int *v, int one) {
  while (n--) for (int i = 0; i < k[n]; i++) m[n][i] = *v;
  return 1.0 / 3;
}
void greet(char *name, int n) { while (n--) printf("Hi %s\r\n", name); })");
  handIn("cpp", "p.cpp", R"(#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
bool fast = (ios::sync_with_stdio(false), cout << "starting", true);
vector<char> after(vector<char> a, char last) { for (char& c : a) c++; a.push_back(last); return a; }
vector<float> thirds(vector<float> a, float more) { for (auto& x : a) x = x / 3 + more; return a; }
void sort(vector<int>& a) { std::sort(a.begin(), a.end()); }
float fill(vector<vector<int>>& m, vector<int> v) { for (auto& r : m) r.assign(r.size(), v[0]); return 1.f / 3; }
void greet(const string& name, int n) { while (n--) cout << "Hi " << name << '\n'; })");
  handIn("java-arrays", "P.java", R"(import java.util.*;
class P {
  static { System.out.println("starting"); }
  P() { System.out.println("made"); }
  char[] after(char[] a, char last) { return new char[] {++a[0], ++a[1], last}; }
  float[] thirds(float[] a, float more) { return new float[] {a[0] / 3 + more, a[1] / 3 + more}; }
  void sort(List<Integer> a) {}
  void sort(int[] a) { Arrays.sort(a); }
  float fill(int[][] m, int[] v) { for (int[] r : m) Arrays.fill(r, v[0]); return 1f / 3; }
  void greet(String name, int n) { try (var out = System.out) { while (n-- > 0) out.println("Hi " + name); } }
})");
  handIn("java-lists", "P.java", R"(import java.util.*;
class P {
  List<Character> after(LinkedList<Character> a, char last) { a.replaceAll(c -> ++c); a.add(last); return a; }
  List<Double> thirds(double[] a, double more) { return List.of(a[0] / 3 + more, a[1] / 3 + more); }
  <T extends Comparable<T>> void sort(List<T> a) { Collections.sort(a); }
  double fill(ArrayList<ArrayList<Integer>> m, List<? extends Number> v) {
    for (var r : m) Collections.fill(r, v.get(0).intValue());
    return 1.0 / 3;
  }
  void greet(String name, int n) { System.out.print(("Hi " + name + "\n").repeat(n)); }
})");
  handIn("java-wrong", "P.java", R"(import java.util.*;
class P {
  List<String> after(List<Character> a, char last) { return null; }
  float[] thirds(float[] a, float more) { return new float[] {1000.4f, 1000.1f}; }
  void sort(List<Integer> a) { a.add(null); }
  float fill(int[][] m, int[] v) { for (int[] r : m) Arrays.fill(r, v[0] + 1); return 1f / 3; }
  void greet(String name, int n) { for (int i = 0; i < 99999; i++) System.out.println(name); }
})");
  handIn("python", "p.py", R"(print("starting")
def after(a, last): return "".join(chr(ord(c) + 1) for c in a) + last
def thirds(a, more): yield from (x / 3 + more for x in a)
def sort(a): a.sort()
def fill(m, v):
  m[:] = [tuple(v * len(r)) for r in m]
  return 1 / 3
def greet(name, n): print(f"Hi {name}\n" * n, end=""))");
  handIn("python-wrong", "p.py", R"(def after(a, last): return ["bb"]
def thirds(a, more): return range(10**12)
def sort(a): return sorted(a)
def fill(m, v): m[0] = None; return 1 / 3
def greet(name, n): print("Hi" * 99999))");
  const auto results = gradeClass();
  for (const auto* student : {"c", "cpp", "java-arrays", "java-lists", "python"}) {
    EXPECT_EQ(marks(results, student), "+++++") << student << gradeIn(results, student, "p");
  }
  const auto expectTold = [&](const std::string& student, const std::vector<std::string>& causes) {
    EXPECT_EQ(marks(results, student), "-----") << student;
    for (const auto& cause : causes) {
      EXPECT_THAT(gradeIn(results, student, "p").dump(), HasSubstr(cause));
    }
  };
  expectTold("java-wrong", {"found List<String> after(List<Character>, char)",
                            "left [2, 3, 1, null] in 'a', which is not of type int[]",
                            "printed more than 64 KiB"});
  expectTold("python-wrong", {"returned ['bb'], which is not of type char[]", "may never end",
                              "left [None, [], [0, 0]] in 'rows'", "printed more than 64 KiB"});
  EXPECT_THAT(gradeIn(results, "python", "p").dump(), Not(HasSubstr("changes the arrays")));
}

TEST_F(FunctionTypes, CAndCppChangeScalarsAndStringsWithAPythonReference) {
  problem(R"yaml(kind: function
languages: [C, C++]
reference: reference.py
functions: ['void swap(inout int a, inout int b)', void twice(inout string s)])yaml",
          R"yaml(
  - {name: swap, cases: [{input: "swap(1,2)", expect: "[2,1]"}]}
  - {name: twice, cases: [{input: 'twice("a long enough text to overrun a tight buffer")'}]})yaml");
  folder.write("problems/p/reference.py",
               "def swap(a, b): return b, a\ndef twice(s): return s + s");
  const std::string twice =
      "void twice(char *s) { int n = 0; while (s[n]) n++; for (int i = n; i >= 0; i--) s[n + i] = "
      "s[i]; }\n";
  const std::string appends = "#include <string>\nvoid twice(std::string& s) { s += s; }\n";
  handIn("c", "p.c", twice + "void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }");
  handIn("copies", "p.cpp", appends + "void swap(int a, int b) { int t = a; a = b; b = t; }");
  handIn("references", "p.cpp", appends + "void swap(int& a, int& b) { int t = a; a = b; b = t; }");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "c accepted 10\ncopies wrong-answer 5\nreferences accepted 10\n");
  EXPECT_THAT(explanation(results, "copies"), HasSubstr("left its arguments as they were"));
}

TEST_F(FunctionTypes, DescribedInputsAreGeneratedVerifiedAndShrunk) {
  problem(R"yaml(kind: function
reference: reference.py
functions: ['void sort(inout float[] a)', 'void bar(char c, int n)']
inputs:
  one_of:
    - ["sort([", {list: [{int: [0, 1]}, ".1"], length: [0, 5], separator: ","}, "])"]
    - ['bar("', {one_of: ["#", "*"]}, '",', {int: [0, 3]}, ")"]
generate: [{name: many, count: 20}])yaml",
          "  - {name: one, visible: true, cases: [{input: 'bar(\"*\",2)', expect: \"*\\n**\"}]}");
  const std::string bar = "def bar(c, n):\n  for i in range(n): print(c * (i + 1))\n";
  const auto firstThree = "# hint: only three\n" + bar + "def sort(a): a[:3] = sorted(a[:3])";
  folder.write("problems/p/reference.py", bar + "def sort(a): a.sort()");
  folder.write("problems/p/solutions/accepted/p.py", bar + "def sort(a): a[:] = sorted(a)");
  folder.write("problems/p/solutions/wrong/three.py", firstThree);
  folder.write("problems/p/statement.md", "Sort, and draw.");
  grader(0, {"generate"});
  grader(0, {"generate", "--check"});
  grader(0, {"verify"});
  handIn("three", "p.py", firstThree);
  const auto failure = gradeIn(gradeClass(), "three", "p").at("counterexample");
  EXPECT_EQ(failure.at("input"), "sort([0.1,0.1,1.1,0.1])");
  EXPECT_EQ(failure.at("expected"), "[0.1,0.1,0.1,1.1]");
}

TEST_F(FunctionTypes, WhatCannotWorkIsRefusedWithItsLine) {
  const auto refusal = [&](const std::string& function, const std::string& test) {
    problem("kind: function\nfunctions:\n  - " + function, "  - {name: a, cases: [" + test + "]}");
    return grader(2, {"verify"}).err;
  };
  for (const auto& [function, cause] : {std::pair{"void f(inout int n)", "only C and C++ can"},
                                        {"void f(inout string s)", "only C and C++ can"},
                                        {"int f(void n)", "cannot be void"},
                                        {"void[] f()", "no arrays of void"},
                                        {"inout int[] f()", "only a parameter"}}) {
    EXPECT_THAT(refusal(function, ""), AllOf(HasSubstr("problem.yaml:5"), HasSubstr(cause)));
  }
  for (const auto& [test, cause] :
       {std::pair{R"({input: 'f("ab",[])', expect: "[1,[]]"})", "expected char"},
        {R"({input: 'f("è",[])', expect: "[1,[]]"})", "cannot hold"},
        {R"({input: 'f("a",[1e39])', expect: "[1,[]]"})", "expected float"},
        {R"({input: 'f("a",[])', expect: "1"})", "a list of 2 values"}}) {
    EXPECT_THAT(refusal("int f(char c, inout float[] a)", test),
                AllOf(HasSubstr("tests.yaml:2"), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace grader::test
