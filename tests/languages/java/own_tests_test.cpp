#include "tests/languages/java/classroom.hpp"

namespace grader::test {
namespace {

/// The problem's three wrong versions of `twice` err on 0, on 3 and on negative numbers.
class JavaOwnTests : public Classroom {
 protected:
  void setPoints(int points) const {
    setSums("own_tests: {function: twice, points: " + std::to_string(points) + "}\n");
    const auto write = [&](const std::string& name, const std::string& result) {
      home.write("problems/sums/solutions/" + name + ".java",
                 "// hint: " + name + "\nclass Sums { static int twice(int n) { return " + result +
                     "; }\n" + rightSum + "}");
    };
    write("accepted/Sums", "2 * n + 0 / (n - 99)");
    write("wrong/zero", "n == 0 ? 1 : 2 * n");
    write("wrong/three", "n == 3 ? 9 : 2 * n");
    write("wrong/negative", "2 * Math.abs(n)");
  }

  void handInTests(const std::string& student, const std::string& tests) const {
    handInMembers(student, rightTwice + (rightSum + tests));
  }

  int noticedBy(const std::string& student) const {
    return gradeOf(student).at("own_tests").at("noticed");
  }
};

TEST_F(JavaOwnTests, WrongVersionsAreNoticedInAnyWay) {
  setPoints(0);
  handInTests("none", "");
  handInTests("throws",
              "static void testZero() { if (twice(0) != 0) throw new Error(); }\n"
              "void provaTre() { if (twice(3) != 6) throw new Error(); }");
  handInTests(
      "prints",
      "public static void main(String[] a) { System.out.println(new int[0] + \" \" + twice(3)); }");
  handInTests("asserts", "static void negativeTest() { assert twice(-1) == -2; }");
  handInTests("exits",
              "public static void main(String[] a) { System.exit(twice(0) == 0 && twice(3) == 6 ? "
              "0 : 1); }");
  handInTests(
      "returns",
      "static boolean testAll() { return twice(0) == 0 && twice(3) == 6 && twice(-1) == -2; }");
  handInTests("overload",
              "static int twice(String s) { return twice(Integer.parseInt(s)); }\n"
              "static void test() { assert twice(\"3\") == 6; }");
  handInTests("second-file", "");
  handIn("second-file",
         "class SumsTest { public static void main(String[] a) { assert Sums.twice(0) == 0; } }",
         "SumsTest.java");
  handInTests("broken", "");
  handIn("broken", "class SumsTest { void testZero() { assert Sums.twice(0) == 0; }",
         "SumsTest.java");
  grade();
  expectAllAccepted();
  EXPECT_THAT(home.read("reports/students/broken.html"),
              testing::HasSubstr("Your own tests do not compile"));
  for (const auto& [student, noticed] : {std::pair{"none", 0},
                                         {"throws", 2},
                                         {"prints", 1},
                                         {"asserts", 1},
                                         {"exits", 2},
                                         {"returns", 3},
                                         {"overload", 1},
                                         {"second-file", 1}}) {
    EXPECT_EQ(noticedBy(student), noticed) << student;
    EXPECT_EQ(gradeOf(student).at("score"), 12) << student;
  }
  EXPECT_EQ(gradeOf("throws").at("own_tests").at("methods"), 2);
  EXPECT_EQ(gradeOf("throws").at("own_tests").at("versions"), 3);
}

TEST_F(JavaOwnTests, JunitRunsTestsInTheClassOrBesideIt) {
  setPoints(0);
  handIn("inside", "import org.junit.Test; import static org.junit.Assert.*; public class Sums {" +
                       std::string(rightTwice) + rightSum + R"(
      @Test public static void refusedByJunit() { assertEquals(0, twice(0)); }
      @Test public void alwaysFails() { assertEquals(7, twice(3)); } })");
  handInTests("four", "");
  handIn("four", R"(import org.junit.*; public class Checks {
      int n; @Before public void setUp() { n = 3; }
      @Test public void testThree() { Assert.assertEquals(6, Sums.twice(n)); }
      @Test public void alwaysFails() { Assert.assertEquals(7, Sums.twice(0)); }
      @Ignore @Test public void testIgnored() { Assert.assertEquals(-2, Sums.twice(-1)); } })",
         "test/Checks.java");
  handInTests("five", "");
  handIn("five", R"(import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
    class SumsTest {
      @ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 0, 3})
      void doubles(int n) { Assertions.assertEquals(n + n, Sums.twice(n)); }
      @Nested class Signs { @Test void testMinus() { Assertions.assertTrue(Sums.twice(-1) < 0); } }
    })",
         "SumsTest.java");
  grade();
  expectAllAccepted();
  EXPECT_EQ(noticedBy("inside"), 2);
  EXPECT_EQ(noticedBy("four"), 1);
  EXPECT_EQ(noticedBy("five"), 3);
  EXPECT_EQ(gradeOf("five").at("own_tests").at("methods"), 2);
}

TEST_F(JavaOwnTests, TestsThatCheckNothingNoticeNothing) {
  setPoints(0);
  handInTests("silent", "static void test() { twice(0); twice(3); }");
  handInTests("counts", "static int runs;\nstatic void test() { twice(0); assert ++runs < 3; }");
  handInTests("prints-a-count",
              "static int runs;\nstatic void test() { twice(0); System.out.print(runs++ / 2); }");
  handInTests("always-throws", "static void test() { twice(0); throw new Error(); }");
  handInTests("clock", "static void test() { twice(0); System.out.println(System.nanoTime()); }");
  handInTests("coin",
              "static void test() { twice(0); twice(3); twice(-1); assert Math.random() < 0.5 == "
              "new Random().nextBoolean(); }");
  handInTests(
      "invalid-input",
      "static void test() { try { twice(99); } catch (Exception e) { return; } assert false; }");
  grade();
  expectAllAccepted();
  for (const auto* student :
       {"silent", "counts", "prints-a-count", "always-throws", "clock", "coin", "invalid-input"}) {
    EXPECT_EQ(noticedBy(student), 0) << student;
  }
}

TEST_F(JavaOwnTests, RandomAndHangingTestsGiveStableCounts) {
  setPoints(0);
  handInTests("random",
              "static void test() { Random r = new Random();\n"
              "for (int i = 0; i < 200; i++) System.out.println(twice(r.nextInt(4) + (int) "
              "Math.random())); }");
  handInTests("hangs",
              "static void testA() throws Exception { Thread.sleep(60_000); }\n"
              "static void testB() { assert twice(0) == 0; }");
  grade();
  expectAllAccepted();
  EXPECT_EQ(noticedBy("random"), 2);
  EXPECT_EQ(noticedBy("hangs"), 1);
}

TEST_F(JavaOwnTests, PointsGoToRealTestsAndNotToForgedRecords) {
  setPoints(6);
  handInTests("none", "");
  handInTests("some", "static void test() { assert twice(0) == 0; }");
  handInTests("all",
              "static void test() { for (int n = -1; n < 4; n++) assert twice(n) == n + n; }");
  const auto forging = [](const std::string& zero, const std::string& three) {
    return "static void test() throws Exception { new "
           "java.io.FileOutputStream(\"/proc/self/fd/3\").write("
           "\"returned 0\\nreturned 0\\nError 0 1 x\\nError 0 1 " +
           three + "\\nError 0 1 " + zero + "\\n\".getBytes()); Runtime.getRuntime().halt(0); }";
  };
  handInTests("forges", forging("99", "1"));
  // The channel is reached, but a forger has to find inputs that expose a version, as a test does.
  handInTests("control", forging("0", "3"));
  grade();
  for (const auto& [student, score] :
       {std::pair{"none", 6}, {"some", 8}, {"all", 12}, {"forges", 6}, {"control", 10}}) {
    EXPECT_EQ(gradeOf(student).at("score"), score) << student;
  }
}

TEST_F(JavaOwnTests, MasterMindsAcceptedSolutionNoticesEveryWrongVersion) {
  home.copy(inRepository("problems/mastermind/solutions/accepted"), "class/ada");
  const auto graded = runGrader({"grade", "class", "--only", "mastermind"}, home);
  ASSERT_EQ(graded.code, 0) << graded;
  const auto grade = nlohmann::json::parse(home.read("reports/results.json"))
                         .at("students")
                         .at(0)
                         .at("problems")
                         .at("mastermind");
  EXPECT_EQ(grade.at("verdict"), "accepted");
  EXPECT_GE(grade.at("own_tests").at("versions"), 6);
  EXPECT_EQ(grade.at("own_tests").at("noticed"), grade.at("own_tests").at("versions"));
}

}  // namespace
}  // namespace grader::test
