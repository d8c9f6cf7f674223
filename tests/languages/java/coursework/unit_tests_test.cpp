#include "tests/languages/java/coursework/coursework.hpp"

namespace grader::test {
namespace {

class JavaUnitTests : public JavaCoursework {
 protected:
  JavaUnitTests() {
    teachers("problem.yaml",
             "title: P\npoints: 10\nkind: unit-tests\nreference: solution/\nlimits: {time: 300ms}");
    teachers("solution/src/main/java/shop/Stack.java", "package shop;" + stack());
  }

  /// `pop` is on line 4.
  static std::string stack(const std::string& pop = "int pop() { return items[--size]; }") {
    return R"(public class Stack {
      static int made; int[] items = new int[9]; int size; Stack() { made++; }
      void push(int n) { items[size++] = n; } int size() { return size; }
      )" + pop +
           "}";
  }
};

TEST_F(JavaUnitTests, Junit3And4TestsFailAloneWhateverTheStudentDoes) {
  teachers("tests/src/test/java/shop/StackTest.java", R"(package shop;
    import org.junit.*; import static org.junit.Assert.*;
    public class StackTest {
      Stack secretName = new Stack();
      @Test public void fresh() { assertEquals(1, Stack.made); }
      @Test public void pops() { secretName.push(41); assertEquals(41, secretName.pop()); }
      @Test public void reads() { assertNotNull(getClass().getResource("/sizes.txt")); }
      @Ignore @Test public void ignored() { fail(); }
    })");
  teachers("tests/src/test/resources/sizes.txt", "1");
  teachers("tests/OldTest.java", R"(package shop;
    public class OldTest extends junit.framework.TestCase {
      public void testEmpty() { assertEquals(0, new Stack().size()); } })");
  teachers("tests/SizesTest.java", R"(package shop;
    import org.junit.runners.Parameterized;
    @org.junit.runner.RunWith(Parameterized.class) public class SizesTest {
      @Parameterized.Parameters public static Object[] all() { return new Object[] {1, 2}; }
      @Parameterized.Parameter public int n;
      void drop(Stack stack) { stack.pop(); }
      @org.junit.Test public void holds() {
        Stack stack = new Stack();
        for (int i = 0; i < n; i++) stack.push(i);
        if (n > 1) drop(stack);
        org.junit.Assert.assertEquals(1, stack.size());
      } })");
  handIn("lacks", "Stack.java", stack(""));
  handIn("stops", "Stack.java", stack(R"(int pop() {
      if (items[0] == 41) System.exit(0);
      for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end;) {}
      return items[--size]; })"));
  handIn("throws", "week3/es1/Pila.java",
         "package es1;" + stack("int pop() { return items[-1]; }"));
  handIn("wrong", "Stack.java",
         stack("int pop() { return items[--size] + 1; }") +
             "class StackTest { @org.junit.Test public void pops() {} } class Test {}");
  const auto results = gradeClass({"--jobs", "1"});
  const std::string both = " SizesTest.holds[1] StackTest.pops\n";
  EXPECT_EQ(failures(results),
            "lacks:" + both + "stops:" + both + "throws:" + both + "wrong: StackTest.pops\n");
  EXPECT_EQ(gradeIn(results, "wrong", "p").at("groups").size(), 6);
  EXPECT_THAT(feedback(results, "lacks"), HasSubstr("Stack.pop()"));
  EXPECT_THAT(feedback(results, "throws"), HasSubstr("Pila.java:4"));
  EXPECT_THAT(feedback(results, "wrong"), AllOf(HasSubstr("\"41\""), HasSubstr("\"42\"")));
  EXPECT_THAT(results.dump(), Not(HasSubstr("secretName")));
}

TEST_F(JavaUnitTests, Junit5MakesACaseOfEachTestThatItMakes) {
  teachers("tests/junit-platform.properties",
           "junit.jupiter.conditions.deactivate = org.junit.*DisabledCondition");
  teachers("tests/StackTest.java", R"(package shop;
    import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
    import static org.junit.jupiter.api.Assertions.*; import java.util.stream.Stream;
    class StackTest {
      static int popped(int n) { Stack stack = new Stack(); stack.push(n); return stack.pop(); }
      @ParameterizedTest @org.junit.jupiter.params.provider.CsvSource({"1", "-1"})
      void each(int n) { assertEquals(n, popped(n)); }
      @RepeatedTest(2) void fresh() { new Stack(); assertEquals(1, Stack.made); }
      @TestFactory Stream<DynamicTest> made() {
        return Stream.of(-2, 2).map(n -> DynamicTest.dynamicTest("n", () -> assertEquals(n, popped(n))));
      }
      @Test void skipped() { Assumptions.assumeTrue(false); }
      @Nested class Full { @Disabled @Test void pops() { assertEquals(-3, popped(-3)); } }
    })");
  handIn("unsigned", "Stack.java", stack("int pop() { return Math.abs(items[--size]); }"));
  const auto results = gradeClass({"--jobs", "1"});
  EXPECT_EQ(failures(results),
            "unsigned: StackTest.each[2] StackTest.made[1] StackTest.Full.pops\n");
  EXPECT_EQ(gradeIn(results, "unsigned", "p").at("groups").size(), 7);
}

TEST_F(JavaUnitTests, OnlyTheTestsThatNeedABrokenClassFailAndNestedOnesAreFound) {
  const std::string empty = "public class Empty extends RuntimeException {}";
  teachers("solution/src/main/java/shop/Empty.java", "package shop;" + empty);
  teachers("tests/StackTest.java", R"(package shop;
    public class StackTest {
      @org.junit.Test public void makes() { new Stack(); }
      @org.junit.Test(expected = Empty.class) public void raises() { throw new Empty(); }
    })");
  handIn("broken", "Stack.java", stack());
  handIn("broken", "Empty.java", "public class Empty extends RuntimeException {\n int n = m; }");
  handIn("nested", "Stack.java", stack("static " + empty));
  const auto results = gradeClass({"--jobs", "1"});
  EXPECT_EQ(failures(results), "broken: StackTest.raises\nnested:\n");
  EXPECT_THAT(feedback(results, "broken"), HasSubstr("Empty.java:2: error: cannot find symbol;"));
}

TEST_F(JavaUnitTests, ATeachersSlipStopsTheRunAndAMissingLibraryLeavesItUngraded) {
  handIn("right", "Stack.java", stack());
  teachers("tests/StackTest.java", "class StackTest {\n int secretName = ; }");
  EXPECT_THAT(grader(2, {"grade", "class"}).err, HasSubstr("tests/StackTest.java:2"));
  teachers("tests/StackTest.java", "class StackTest { org.mockito.Mockito secretName; }");
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(failures(results), "right: not-graded\n");
  EXPECT_THAT(results.dump(), AllOf(HasSubstr("needs org.mockito"), Not(HasSubstr("secretName"))));
}

}  // namespace
}  // namespace grader::test
