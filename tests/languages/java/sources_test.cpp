#include "tests/languages/java/classroom.hpp"

namespace grader::test {
namespace {

using JavaSources = Classroom;
using testing::HasSubstr;

const std::string twiceAndSum = std::string(rightTwice) + rightSum;

TEST_F(JavaSources, TheRightClassIsFoundHoweverItIsWritten) {
  setSums();
  handIn("bom", "\xEF\xBB\xBFpublic class Sums {\r\n" + twiceAndSum + "}");
  handIn("windows-1252", "// perch\xE9\npublic class Sums {" + twiceAndSum + "}");
  handIn("package", "package es1.uno;\npublic class Sums {" + twiceAndSum + "}");
  handIn("other-name", "public class Esercizio {" + twiceAndSum + "}");
  handIn("decoys",
         "// public class Old\npublic class Sums { char c = '{'; String s = \"class X {\";" +
             twiceAndSum + "}");
  handIn("like-the-harness",
         "package grader;\nclass Wire {}\npublic class Harness {" + twiceAndSum + "}");
  handIn("nested", "public class Outer { static class Sums {" + twiceAndSum + "} }");
  handIn("older-copy", "class SumsOld { static int twice(int n) { return 0; } }\nclass Sums {" +
                           twiceAndSum + "}");
  handIn("helper", "public class Sums { static int twice(int n) { return Two.TWO * n; }" +
                       std::string(rightSum) + "}");
  handIn("helper", "class Two { static final int TWO = 2; }", "Two.java");
  handIn("class-each", "class Twice {" + std::string(rightTwice) +
                           "} class Sum { static int s; int sum(int[] a) { for (int n : a) s += n; "
                           "return s; } }");
  handIn("draft-of-one", "class Old { static int twice(int n) { return 0; }" +
                             std::string(rightSum) + "} class Sums {" + rightTwice + "}");
  handInMembers("junit", twiceAndSum);
  handIn("junit",
         "import org.junit.Test;\npublic class SumsTest { @Test public void testTwice() { "
         "Sums.twice(1); } }",
         "SumsTest.java");
  handInMembers("clutter", twiceAndSum);
  for (const auto* file : {"__MACOSX/._Sums.java", ".DS_Store", "Sums.class", ".idea/misc.xml"}) {
    handIn("clutter", std::string("\0\5\26\7", 4), file);
  }
  grade();
  expectAllAccepted();
}

TEST_F(JavaSources, MethodsMayBeDeclaredInAnyWay) {
  setSums();
  const std::string onInstance =
      "int[] two = {2};\nint twice(int n) { return two[0] * n; }\n" + std::string(rightSum);
  handInMembers("instance", onInstance);
  handInMembers("private",
                "private Sums() {}\nprivate int twice(int n) { return 2 * n; }\nprivate " +
                    std::string(rightSum));
  handInMembers("takes-a-number", "Sums(int size, long seed) {}\n" + onInstance);
  handInMembers("takes-an-array", "Sums(int[] secret) { secret.clone(); }\n" + onInstance);
  handInMembers("checks-its-size",
                "Sums(int size) { if (size < 1) throw new Error(); }\n" + onInstance);
  handInMembers("takes-an-object",
                "Sums(List<String> l) { l.size(); }\nint twice(int n) { return 2 * n; }" +
                    std::string(rightSum));
  handInMembers("boxed",
                "static Integer twice(int n) { return 2 * n; }\n"
                "static long sum(int... a) { return Arrays.stream(a).sum(); }");
  handInMembers("overloads", twiceAndSum + "static int twice(String s) { return 0; }");
  handInMembers("prints",
                "static int twice(int n) { System.out.println(\"returned 0\"); "
                "System.err.print(n); return 2 * n; }" +
                    std::string(rightSum));
  grade();
  expectAllAccepted();
}

TEST_F(JavaSources, AMissingOrMistypedMethodCostsOnlyItsOwnCases) {
  setSums();
  handInMembers("missing", rightTwice);
  handInMembers("parameters",
                rightTwice + std::string("static int sum(List<String> a) { return 0; }"));
  handInMembers("result", rightTwice + std::string("static void sum(int[] a) {}"));
  handInMembers("capital", rightTwice + std::string("static int Sum(int[] a) { return 0; }"));
  handInMembers("neither", "static int Twice(int n) { return 2 * n; }");
  handInMembers("broken", twiceAndSum + "int x = ;");
  grade();
  for (const auto* student : {"missing", "parameters", "result", "capital"}) {
    EXPECT_THAT(marksOf(student), testing::StartsWith("++++--")) << student;
    EXPECT_THAT(feedbackOf(student), HasSubstr("expected int sum(int[] numbers)"));
  }
  EXPECT_THAT(feedbackOf("parameters"), HasSubstr("found int sum(List<String>)"));
  EXPECT_THAT(feedbackOf("result"), HasSubstr("found void sum(int[])"));
  EXPECT_THAT(feedbackOf("capital"), HasSubstr("found int Sum(int[])"));
  EXPECT_EQ(gradeOf("neither").at("verdict"), "compile-error");
  EXPECT_THAT(feedbackOf("neither"), HasSubstr("found Twice"));
  EXPECT_EQ(gradeOf("broken").at("verdict"), "compile-error");
  EXPECT_THAT(feedbackOf("broken"), HasSubstr("Sums.java:5"));
}

TEST_F(JavaSources, OneStudentsClassesAreNeverVisibleToTheNext) {
  setSums();
  const auto user = "public class Sums { static int twice(int n) { return Two.times(n); }" +
                    std::string(rightSum) + "}";
  const auto owned = user + "class Two { static int times(int n) { return 2 * n; } } //";
  for (const auto* owner : {"a-owner", "c-owner"}) {
    handIn(owner, owned + owner);
  }
  handIn("b-borrower", user);
  handInMembers("d-tools", twiceAndSum + "Object o = grader.Harness.class;");
  grade();
  EXPECT_EQ(gradeOf("a-owner").at("verdict"), "accepted");
  EXPECT_EQ(gradeOf("b-borrower").at("verdict"), "compile-error");
  EXPECT_EQ(gradeOf("c-owner").at("verdict"), "accepted");
  EXPECT_EQ(gradeOf("d-tools").at("verdict"), "compile-error");
}

TEST_F(JavaSources, AProgramMayExitAfterItsAnswer) {
  home.write("problems/sums/problem.yaml", "title: Sums\nkind: program\npoints: 1\n");
  home.write("problems/sums/tests.yaml",
             "groups: [{name: all, cases: [{input: '1', expect: 'è 1.5'}]}]");
  handIn("exits",
         "package es1;\npublic class Main { public static void main(String[] a) {\n"
         "System.out.printf(\"\xE8 %.1f\\r\\n\", 1.5); System.exit(0); } }");
  const auto graded = run({"env", "LC_ALL=it_IT.UTF-8", "JAVA_TOOL_OPTIONS=-Duser.language=it",
                           graderPath(), "grade", "class"},
                          home.path());
  ASSERT_EQ(graded.code, 0) << graded;
  results = nlohmann::json::parse(home.read("reports/results.json"));
  expectAllAccepted();
}

}  // namespace
}  // namespace grader::test
