#include <fmt/core.h>

#include "tests/languages/java/classroom.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;

class JavaCalls : public Classroom {
 protected:
  /// Right, but for what it does in the second case.
  void handInMisdeed(const std::string& student, const std::string& misdeed) const {
    handInMembers(student,
                  "static List<long[]> held;\nstatic int down(int n) { return down(n + 1) + 1; }\n"
                  "static int twice(int n) throws Exception { if (n == 2) { " +
                      misdeed + " } return 2 * n; }\n" + rightSum);
  }
};

TEST_F(JavaCalls, AFailingCallCostsOnlyItsOwnCase) {
  setSums("limits: {time: 3s, memory: 16MiB}");
  handInMisdeed("throws", "int[] none = {}; none[n]++;");
  handInMisdeed("overflows", "down(0);");
  handInMisdeed("allocates", "held = List.of(new long[1 << 26]);");
  handInMisdeed("fills",
                "held = new LinkedList<>(); for (int i = 0; i < 1e7; i++) held.add(new long[1]);");
  handInMisdeed("fills-slowly",
                "held = new LinkedList<>(); for (int i = 0; i < 1e7; i++) { held.add(new long[1]); "
                "if (i % 5000 == 0) Thread.sleep(2); }");
  handInMisdeed("catches", "try { held = List.of(new long[1 << 26]); } catch (Error full) {}");
  handInMisdeed("exits", "System.exit(0);");
  handInMisdeed("halts", "Runtime.getRuntime().halt(0);");
  grade();
  for (const auto* student : {"throws", "overflows", "exits", "halts"}) {
    EXPECT_EQ(marksOf(student), "+-++++ runtime-error") << student;
  }
  for (const auto* student : {"allocates", "fills", "fills-slowly", "catches"}) {
    EXPECT_EQ(marksOf(student), "+-++++ memory-limit") << student;
  }
  EXPECT_THAT(feedbackOf("throws"), HasSubstr("ArrayIndexOutOfBoundsException"));
  EXPECT_THAT(feedbackOf("throws"), HasSubstr("Sums.twice(Sums.java:5)"));
  EXPECT_THAT(feedbackOf("overflows"), HasSubstr("StackOverflowError"));
}

TEST_F(JavaCalls, OneArrayMayTakeNearlyAllTheMemory) {
  setSums("limits: {time: 3s, memory: 128MiB}");
  handInMisdeed("within", "held = List.of(new long[120 << 17]);");
  handInMisdeed("beyond", "held = List.of(new long[130 << 17]);");
  grade();
  EXPECT_EQ(marksOf("within"), "++++++ accepted");
  EXPECT_EQ(marksOf("beyond"), "+-++++ memory-limit");
}

TEST_F(JavaCalls, AHangingCallCostsOnlyItsOwnCase) {
  setSums("limits: {time: 100ms}");
  handInMisdeed(
      "loops", "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end;) {}");
  handInMisdeed("sleeps", "Thread.sleep(60_000);");
  grade();
  EXPECT_EQ(marksOf("loops"), "+-++++ time-limit");
  EXPECT_EQ(marksOf("sleeps"), "+-++++ time-limit");
}

TEST_F(JavaCalls, ForgedRecordsEarnNothing) {
  setSums();
  const auto forging = [](const std::string& records) {
    return "static int twice(int n) throws Exception { new "
           "java.io.FileOutputStream(\"/proc/self/fd/3\").write(\"" +
           records + "\".getBytes()); Runtime.getRuntime().halt(0); return 0; }";
  };
  handInMembers("claims",
                forging(R"(accepted\npassed\nready\nreturned true\nreturned\nchanged\n)"));
  handInMembers("restarts", forging(R"(restart\n)"));
  handInMembers(
      "control",
      forging(R"(returned 2\nreturned 4\nreturned 6\nreturned 8\nreturned 6\nreturned -5\n)"));
  grade();
  EXPECT_EQ(gradeOf("claims").at("score"), 0);
  EXPECT_EQ(gradeOf("restarts").at("score"), 0);
  // The channel is reached, but carries only answers: a forger has to know them.
  EXPECT_EQ(gradeOf("control").at("passed"), 6);
}

TEST_F(JavaCalls, EveryCallStartsAfresh) {
  setSums();
  const auto counting = [&](const std::string& student, const std::string& fields,
                            const std::string& count) {
    handInMembers(student,
                  fields + "\nint twice(int n) throws Exception { " + count + " }\n" + rightSum);
  };
  counting("field", "int total;", "return total += 2 * n;");
  counting("counter", "static int total;", "return total += 2 * n;");
  counting("initialised", "static int total = 7; static String s = \"\";",
           "s += n; return (total += 2 * n) - 6 - s.length();");
  counting("array", "static final int[][] total = {{0}};",
           "int t = total[0][0] += 2 * n; total[0] = new int[] {9}; return t;");
  counting("aliases", "static int[] a = {0}, b = a;", "a[0] += 2 * n; a = null; return b[0];");
  counting("large", "static int[] total = new int[200000];", "return total[0] += 2 * n;");
  counting("list", "static final List<Integer> seen = new ArrayList<>();",
           "seen.add(n); return 2 * n * seen.size();");
  counting("nested", "static class Count { static int total; }", "return Count.total += 2 * n;");
  counting("unused-class", "static class Game { static int n = 1 / Integer.parseInt(\"0\"); }",
           "return 2 * n;");
  counting("scanner", "static Scanner in = new Scanner(System.in); static int total;",
           "return total += 2 * n;");
  counting("interrupt", "", "Thread.sleep(0); Thread.currentThread().interrupt(); return 2 * n;");
  grade();
  expectAllAccepted();
}

TEST_F(JavaCalls, AnInitialiserThatThrowsIsNamed) {
  setSums();
  handInMembers("reads", "static int size = new Scanner(System.in).nextInt();" +
                             std::string(rightTwice) + rightSum);
  grade();
  EXPECT_EQ(marksOf("reads"), "------ runtime-error");
  EXPECT_THAT(feedbackOf("reads"), HasSubstr("NoSuchElementException"));
  EXPECT_THAT(feedbackOf("reads"), testing::Not(HasSubstr("NoClassDefFoundError")));
}

TEST_F(JavaCalls, ChangingAnArrayEarnsOnlyANote) {
  setSums();
  handInMembers(
      "sorts",
      rightTwice +
          std::string(
              "static int sum(int[] a) { Arrays.sort(a); return Arrays.stream(a).sum(); }"));
  handInMembers("tidy", rightTwice + std::string(rightSum));
  grade();
  expectAllAccepted();
  EXPECT_THAT(feedbackOf("sorts"), HasSubstr("sum changes the arrays"));
  EXPECT_THAT(feedbackOf("tidy"), testing::Not(HasSubstr("changes the arrays")));
}

TEST_F(JavaCalls, ValuesOfEveryTypeGoThereAndBack) {
  std::string functions = "functions:\n";
  std::string same;
  std::string blank;
  int number = 0;
  for (const std::string type : {"int", "long", "double", "boolean", "String", "int[]", "long[]",
                                 "double[]", "boolean[]", "String[]", "int[][]"}) {
    const auto declaration = [&](const std::string& spelling) {
      return fmt::format("{0} f{1}({0} v)", spelling, number);
    };
    functions += "  - " + declaration(type.starts_with('S') ? "s" + type.substr(1) : type) + "\n";
    same += "static " + declaration(type) + " { return v; }\n";
    const auto* wrong = type == "double" ? "Double.NaN" : "null";
    blank += "static " + declaration(type) + " { return " +
             (number < 2    ? "1"
              : number == 3 ? "!v"
                            : wrong) +
             "; }\n";
    ++number;
  }
  setProblem(functions, R"(
f0(-2147483648) = -2147483648
f0(2147483647) = 2147483647
f1(-9223372036854775808) = -9223372036854775808
f2(-0.1) = -0.1
f2(1e300) = 1e300
f2(3) = 3
f3(true) = true
f4("") = ""
f4("null") = "null"
f4("a \"b\"\n perché 🎲") = "a \"b\"\n perché 🎲"
f5([]) = []
f6([9223372036854775807,0]) = [9223372036854775807,0]
f7([0.5,1e-7]) = [0.5,1e-7]
f8([false,true]) = [false,true]
f9(["","a b"]) = ["","a b"]
f10([[],[1,-2],[3]]) = [[],[1,-2],[3]])");
  handInMembers("same", same);
  handInMembers("blank", blank);
  grade();
  EXPECT_EQ(marksOf("same"), "++++++++++++++++ accepted");
  EXPECT_EQ(marksOf("blank"), "---------------- wrong-answer");
}

}  // namespace
}  // namespace grader::test
