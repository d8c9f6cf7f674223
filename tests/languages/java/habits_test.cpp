#include "tests/languages/java/classroom.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class JavaHabits : public Classroom {
 protected:
  /// A program that adds two numbers.
  void setProgram(const std::string& input = R"(4\n5)") const {
    home.write("problems/sums/problem.yaml",
               "title: Sums\nkind: program\npoints: 1\nlimits: {time: 5s}");
    home.write("problems/sums/tests.yaml",
               "groups: [{name: all, cases: [{input: \"" + input + "\", expect: 9}]}]");
  }

  void handInProgram(const std::string& student, const std::string& body,
                     const std::string& members = "", const std::string& imports = "") const {
    handIn(student, imports + "import java.io.*;\nimport java.util.*;\npublic class Sums {\n" +
                        members + "\npublic static void main(String[] a) throws Exception {\n" +
                        body + "\n} }");
  }

  void gradeWithSomeLeft() {
    EXPECT_EQ(runGrader({"grade", "class", "--jobs", "1"}, home).code, 3);
    results = nlohmann::json::parse(home.read("reports/results.json"));
  }

  std::string verdictOf(const std::string& student) const { return gradeOf(student).at("verdict"); }
};

TEST_F(JavaHabits, SeveralReadersShareTheInputAsAtAKeyboard) {
  setProgram();
  const std::string twice = "System.out.println(ask() + ask());";
  handInProgram("scanners", twice, "static int ask() { return new Scanner(System.in).nextInt(); }");
  handInProgram("readers", twice,
                "static int ask() throws Exception { return Integer.parseInt(new BufferedReader("
                "new InputStreamReader(System.in)).readLine()); }");
  handInProgram("loop",
                "int s = 0; for (int i = 0; i < 2; i++) s += new Scanner(System.in).nextInt(); "
                "System.out.println(s);");
  handInProgram("ready", "solve();",
                "static void solve() throws Exception { int s = 0; var in = new BufferedReader(new "
                "InputStreamReader(System.in)); do s += Integer.parseInt(in.readLine()); while "
                "(in.ready()); System.out.println(s); }");
  handInProgram("block", "solve();",
                "static void solve() throws Exception { byte[] b = new byte[9]; System.in.read(b); "
                "System.out.println(b[0] + b[2] - 96); }");
  grade();
  expectAllAccepted();
}

TEST_F(JavaHabits, AProgramRunsAlikeFromClassFilesAndFromItsJar) {
  setProgram();
  const auto startedFrom = [](const std::string& place) {
    return "public static void main(String[] a) { System.out.println(System.getProperty("
           "\"java.class.path\").endsWith(\"" +
           place +
           "\") && a.length == 0 ? new Nine().value "
           ": 0); } static class Nine { int value = 9; }";
  };
  std::string classes;
  for (char name = 'A'; name <= 'Z'; ++name) {
    classes += std::string("class ") + name + " {}\n";
  }
  handIn("plain", "public class Sums { " + startedFrom(".classes") + " }");
  handIn("nested",
         "package week.one; class Sums { static class In { " + startedFrom(".classes") + " } }");
  handIn("accent", "class Società { " + startedFrom(".program") + " }");
  handIn("many", classes + "public class Sums { " + startedFrom(".program") + " }");
  grade();
  expectAllAccepted();
}

TEST_F(JavaHabits, ScannersThatWouldFailAtAKeyboardTooAreExplained) {
  setProgram(R"(4 5\n5)");
  handInProgram(
      "closes", "System.out.println(ask() + ask());",
      "static int ask() { try (var in = new Scanner(System.in)) { return in.nextInt(); } }");
  handInProgram("several", "System.out.println(ask() + ask() + 0 * ask());",
                "static int ask() { return new Scanner(System.in).nextInt(); }");
  handInProgram("one", "Scanner in = new Scanner(System.in); in.skip(\"(?s).*\"); in.nextInt();");
  grade();
  for (const auto* student : {"closes", "several"}) {
    EXPECT_EQ(verdictOf(student), "runtime-error");
    EXPECT_THAT(feedbackOf(student), HasSubstr("Make one Scanner"));
    EXPECT_THAT(feedbackOf(student), Not(HasSubstr("Keyboard")));
  }
  EXPECT_THAT(feedbackOf("one"), Not(HasSubstr("Make one Scanner")));
}

TEST_F(JavaHabits, WhatThisMachineLacksIsLeftToTheTeacher) {
  setProgram();
  const std::string nine = "System.out.println(9);";
  handInProgram("guava", nine, "", "import com.google.common.collect.Lists;\n");
  handInProgram("javafx", "javafx.util.Pair<String, String> p; " + nine);
  handInProgram("forgot", nine, "", "import com.example.Tools;\n");
  handInProgram("misspelt", nine, "", "import java.utils.List;\n");
  handInProgram("newer-method", "System.out.println(List.of(9).getFirst());");
  handInProgram("newer-syntax",
                "Object o = 9; int v = switch (o) { case Integer n -> n; default -> 0; }; "
                "System.out.println(v);");
  handIn("instance", "class Sums { void main() { " + nine + " } }");
  handIn("no-arguments", "class Sums { static void main() { " + nine + " } }");
  handIn("compact", "int nine = List.of(9).get(0);\nvoid main() { IO.println(nine); }");
  handInProgram("io", "IO.println(9);");
  handInProgram("unnamed", "try { " + nine + " } catch (Exception _) {}");
  handIn("private", "class Sums { private static void main() { " + nine + " } }");
  handIn("not-static", "class Sums { public void main(String[] a) { " + nine + " } }");
  handIn("compact-slip", "void main() { IO.println(nine); }");
  handIn("outside", "class Sums {}\npublic static void main(String[] a) { " + nine + " }");
  handInProgram("other-io", "IO.println(IO.readInt());");
  gradeWithSomeLeft();
  for (const auto* student : {"instance", "no-arguments", "compact", "outside", "io", "unnamed"}) {
    if (verdictOf(student) != "accepted") {
      EXPECT_EQ(verdictOf(student), "not-graded") << student;
      EXPECT_THAT(feedbackOf(student), HasSubstr("needs Java 2")) << student;
    }
  }
  EXPECT_EQ(verdictOf("private"), "runtime-error");
  EXPECT_NE(verdictOf("not-static"), "not-graded");
  for (const auto* student : {"compact-slip", "other-io"}) {
    EXPECT_EQ(verdictOf(student), "compile-error") << student;
  }
  EXPECT_EQ(verdictOf("guava"), "not-graded");
  EXPECT_THAT(feedbackOf("guava"), HasSubstr("needs com.google.common.collect"));
  EXPECT_EQ(verdictOf("javafx"), "not-graded");
  EXPECT_EQ(verdictOf("forgot"), "compile-error");
  EXPECT_EQ(verdictOf("misspelt"), "compile-error");
  for (const auto* student : {"newer-method", "newer-syntax"}) {
    if (verdictOf(student) != "accepted") {
      EXPECT_EQ(verdictOf(student), "not-graded");
      EXPECT_THAT(feedbackOf(student), HasSubstr("needs Java 21"));
    }
  }
}

TEST_F(JavaHabits, ATestsLibraryDoesNotExcuseAMistake) {
  setSums();
  handInMembers("mistaken", "static int twice(int n) { return m; }");
  handIn("mistaken", "import org.junit.Test;\nclass SumsTest { @Test void t() { Sums.twice(1); } }",
         "SumsTest.java");
  grade();
  EXPECT_EQ(verdictOf("mistaken"), "compile-error");
  EXPECT_THAT(feedbackOf("mistaken"), Not(HasSubstr("junit")));
}

TEST_F(JavaHabits, SpareFilesAreTakenAsJavacAsksForThem) {
  setProgram();
  for (const auto* student : {"namesakes", "drafts"}) {
    handInProgram(student, "System.out.println(new x.Node().v + new y.Node().v);");
    handIn(student, "package x; public class Node { public int v = 4; }", "x/Node.java");
    handIn(student, "package y; public class Node { public int v = Five.V; }", "other/Node.java");
    handIn(student, "package y; class Five { static int V = 5; }", "other/Constants.java");
  }
  handIn("drafts", "package y; public class Node { int v = ; }", "Node.java");
  handIn("drafts", "class Draft { Missing m; }", "Draft.java");
  handIn("drafts", "module homework { requires javafx.controls; }", "module-info.java");
  grade();
  expectAllAccepted();
}

TEST_F(JavaHabits, ASyntaxErrorThatBreaksJavacsAnalysisIsStillTheStudents) {
  setProgram();
  handInProgram(
      "brace",
      "int n = Adder.add(4, 5); }\nswitch (n) { case 9: break; default: }\nSystem.exit(0);");
  handIn("brace", "class Adder { static int add(int a, int b) { return a + b; } }", "Adder.java");
  grade();
  EXPECT_EQ(verdictOf("brace"), "compile-error");
}

TEST_F(JavaHabits, RecursionMayUseTheMemory) {
  const std::string depth = "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\n";
  setProblem("functions: ['int depth(int n)']\nlimits: {time: 5s}", "depth(1500000) = 1500000");
  handInMembers("function", depth);
  grade();
  expectAllAccepted();

  setProgram();
  handInProgram("function", "System.out.println(depth(1500000) - 1499991);", depth);
  grade();
  expectAllAccepted();
}

TEST_F(JavaHabits, EndlessRecursionIsNamedEvenIfTheHeapFillsFirst) {
  setProblem("functions: ['int depth(int n)']\nlimits: {time: 5s, memory: 32MiB}", "depth(1) = 1");
  handInMembers("endless",
                "static int depth(int n) { int[] a = new int[50]; return depth(n) + a[n % 9]; }");
  grade();
  EXPECT_THAT(feedbackOf("endless"), HasSubstr("threw java.lang.StackOverflowError"));
}

TEST_F(JavaHabits, ThreadsOfEarlierCallsDoNotCount) {
  std::string cases;
  for (int n = 0; n < 12; ++n) {
    cases += "same(" + std::to_string(n) + ") = " + std::to_string(n) + "\n";
  }
  setProblem("functions: ['int same(int n)']", cases);
  const auto withPool = [&](const std::string& student, const std::string& field,
                            const std::string& start, const std::string& end = "") {
    handIn(student, "import java.util.concurrent.*;\nclass Sums { " + field +
                        "static int same(int n) throws Exception { " + start +
                        "for (int i = 0; i < 8; i++) pool.submit(() -> 0).get(); " + end +
                        "return n; } }");
  };
  const std::string pool = "ExecutorService pool = Executors.newFixedThreadPool(8); ";
  withPool("static", "static " + pool, "");
  withPool("shut-down", "static " + pool, "", "pool.shutdown(); ");
  withPool("local", "", pool);
  grade();
  expectAllAccepted();
}

TEST_F(JavaHabits, AMethodOfTheJdkEarnsNothing) {
  setProblem("functions: ['int size()', 'int twice(int n)']", "size() = 0\ntwice(1) = 2");
  handIn("heir",
         "class Sums extends java.util.ArrayList<String> {" + std::string(rightTwice) + "}");
  grade();
  EXPECT_EQ(marksOf("heir"), "-+ compile-error");
}

}  // namespace
}  // namespace grader::test
