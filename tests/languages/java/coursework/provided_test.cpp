#include "tests/languages/java/coursework/coursework.hpp"

namespace grader::test {
namespace {

class JavaProvided : public JavaCoursework {
 protected:
  void provide(const std::string& file, std::string_view source) const {
    teachers("provided/" + file, source);
  }

  void succeed(const std::vector<std::string>& command) const {
    const auto finished = run(command, folder.path());
    ASSERT_EQ(finished.code, 0) << finished;
  }
};

TEST_F(JavaProvided, TheTeachersMainRunsTheStudentsClassWhereverTheyPutIt) {
  problem("kind: program\naliases: [stack]\nbuild: {Java: [-Xlint:rawtypes, -Werror]}\n",
          "  - {name: all, cases: [{input: '4', expect: 12 kg}]}\n");
  folder.write("made/Unit.java",
               "public class Unit { public static String name() { return \"kg\"; } }");
  folder.write("made/Rate.java", "package course; public class Rate { public static int of = 3; }");
  succeed({"javac", "-J-XX:TieredStopAtLevel=1", "-d", "made", "made/Unit.java", "made/Rate.java"});
  provide("lib/Unit.class", folder.read("made/Unit.class"));
  succeed({"sh", "-c", "cd made && zip -q '../problems/p/provided/lib/my course.jar' course/*"});
  provide("Sized.java", "interface Sized { int size(); }");
  provide("Demo.java", "class Demo { public static void main(String[] a) {} }");
  provide("Driver.java", R"(import java.util.*;
    public class Driver { public static void main(String[] a) {
      var stack = new Stack();
      for (int n = new Scanner(System.in).nextInt(); n > 0; n--) stack.push(n);
      System.out.println(stack.size() * course.Rate.of + " " + Unit.name()); } })");
  const std::string stack = R"(public class Stack implements Sized {
      int n; void push(int x) { n++; } public int size() { return n; } )";
  handIn("plain", "Stack.java", stack + "}");
  handIn("own-main", "Stack.java", stack + "public static void main(String[] a) {} }");
  handIn("junit", "Stack.java",
         "import org.junit.Test; import static org.junit.jupiter.api.Assertions.*;" + stack +
             "{ assertEquals(0, n); } }");
  handIn("package", "src/es1/Stack.java",
         "package es1; import static es1.util.Step.*;" + stack +
             "int step = ONE + es1.util.Step.ONE; }");
  handIn("package", "src/es1/util/Step.java",
         "package es1.util; public class Step { public static int ONE = 1; es1.Stack of; }");
  handIn("package", "src/es1/Sized.java", "package es1; interface Sized { void other(); }");
  handIn("replaced", "Stack.java", stack + "} class Unit {}");
  handIn("replaced", "Driver.java", "public class Driver { broken");
  handIn("unnamed", "Stack.java", "class Pile {}");
  handIn("warned", "Stack.java", stack + "java.util.List raw; }");
  const auto results = gradeClass({"--jobs", "1"});
  EXPECT_EQ(outcomes(results),
            "junit accepted 10\nown-main accepted 10\npackage accepted 10\n"
            "plain accepted 10\nreplaced accepted 10\nunnamed compile-error 0\n"
            "warned compile-error 0\n");
  EXPECT_THAT(feedback(results, "unnamed"), HasSubstr("no class is named Stack; found Pile"));
  EXPECT_THAT(feedback(results, "warned"), HasSubstr("found raw type"));
}

using JavaStart = OwnProblem;

TEST_F(JavaStart, OnlyALightRunKeepsTheQuickCollector) {
  problem("kind: program\n",
          "- {name: a, cases: [{input: 1, expect: quick}, {input: 200, expect: serial}]}");
  // The serial collector keeps a part of the heap aside.
  handIn("ada", "P.java", R"java(class P { public static void main(String[] a) {
    byte[] held = new byte[new java.util.Scanner(System.in).nextInt() << 20];
    java.util.Arrays.fill(held, (byte) 1);
    System.out.print(Runtime.getRuntime().maxMemory() % (1 << 20) == 0 ? "quick" : "serial");
  }})java");
  EXPECT_EQ(outcomes(gradeClass()), "ada accepted 10\n");
}

}  // namespace
}  // namespace grader::test
