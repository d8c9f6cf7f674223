#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "grader/base/text/strings.hpp"
#include "grader/explain/java/exceptions.hpp"
#include "tests/support/command.hpp"

namespace grader::test {
namespace {

const std::map<std::string, std::string> rightJava{{"Sums", R"(public class Sums {
  static int total(int[] numbers) {
    int sum = 0;
    int i = 0;
    while (i < numbers.length) {
      sum += numbers[i];
      i++;
    }
    return sum;
  }
  static int factorial(int n) {
    return n <= 1 ? 1 : n * factorial(n - 1);
  }
}
)"},
                                                   {"Half", R"(import java.util.Scanner;
public class Half {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.out.println("Number: " + n);
    System.out.println("Half: " + n / 2);
  }
}
)"},
                                                   {"Jar", R"(public class Jar {
  private int coins;
  void deposit(int count) {
    for (int i = 0; i < count; i++) {
      coins++;
    }
  }
  int coins() { return coins; }
}
)"},
                                                   {"Pile", R"(public class Pile {
  private final java.util.Stack<Integer> items = new java.util.Stack<>();
  void put(int item) { items.push(item); }
  public String toString() { return "a pile of " + items.size(); }
  int take() {
    return items.pop();
  }
}
)"}};

/// A function, a program, a snippet and a JUnit problem, graded in one run so that javac starts
/// once.
class JavaMistakes : public testing::Test {
 protected:
  void SetUp() override {
    setProblem(
        "sums", "kind: function\nfunctions: ['int total(int[] numbers)', 'int factorial(int n)']",
        "cases: [{input: 'total([3,1,2])', expect: '6'}, {input: 'total([5])', expect: "
        "'5'}, {input: 'factorial(0)', expect: '1'}, {input: 'factorial(4)', expect: '24'}]");
    setProblem("half", "kind: program",
               R"(cases: [{input: '9', expect: "Number: 9\nHalf: 4"},
                          {input: '30', expect: "Number: 30\nHalf: 15"}])");
    setProblem("jar", "kind: snippet",
               "cases: [{code: 'Jar jar = new Jar(); System.out.println(jar.coins()); "
               "jar.deposit(3); System.out.println(jar.coins());', expect: \"0\\n3\"}]");
    setProblem("pile", "kind: unit-tests\nreference: Pile.java", "tests: ['*']");
    home_.write("problems/pile/Pile.java", rightJava.at("Pile"));
    home_.write("problems/pile/tests/PileTest.java", R"(public class PileTest {
  @org.junit.Test public void lastIsFirst() {
    Pile pile = new Pile();
    pile.put(1);
    pile.put(2);
    org.junit.Assert.assertEquals("apileof2", pile.toString().replace(" ", ""));
    org.junit.Assert.assertEquals(3, pile.take() + pile.take());
  }
})");
  }

  /// The right class, with `from` changed to `to`.
  void handIn(const std::string& student, const std::string& name, const std::string& from,
              const std::string& to) {
    ASSERT_TRUE(contains(rightJava.at(name), from)) << student;
    home_.write("class/" + student + "/" + name + ".java", replaced(rightJava.at(name), from, to));
    problems_[student] = asciiLowerCased(name);
  }

  void grade(const std::string& depth) {
    const auto graded = runGrader({"grade", "class", "--jobs", "1", "--explain", depth}, home_);
    ASSERT_EQ(graded.code, 0) << graded;
    const auto results = nlohmann::json::parse(home_.read("reports/results.json"));
    for (const auto& student : results.at("students")) {
      const std::string id = student.at("id");
      grades[id] = student.at("problems").at(problems_.at(id));
    }
  }

  std::string suspectOf(const std::string& student) const {
    const auto& found = grades.at(student);
    return found.contains("suspect") ? found.at("suspect").at("line").dump() + ": " +
                                           found.at("suspect").at("why").get<std::string>()
                                     : "none";
  }

  /// The lines that it changes, as they become.
  std::string repairOf(const std::string& student) const {
    const auto& found = grades.at(student);
    std::vector<std::string> changed;
    for (const auto& edit : found.value("/repair/edits"_json_pointer, nlohmann::json::array())) {
      const auto source = home_.read("class/" + student + "/" + edit.at("file").get<std::string>());
      std::string line(lines(source).at(edit.at("line").get<std::size_t>() - 1));
      const std::string before = edit.at("before");
      line.replace(line.find(before), before.size(), edit.at("after").get<std::string>());
      changed.emplace_back(trimmed(line));
    }
    return joined(changed, " and ");
  }

  std::map<std::string, nlohmann::json> grades;

 private:
  void setProblem(const std::string& id, const std::string& settings,
                  const std::string& cases) const {
    home_.write(
        "problems/" + id + "/problem.yaml",
        "title: " + id + "\npoints: 4\nlanguages: [Java]\nlimits: {time: 300ms}\n" + settings);
    home_.write("problems/" + id + "/tests.yaml", "groups: [{name: all, " + cases + "}]");
  }

  Scratch home_;
  std::map<std::string, std::string> problems_;
};

TEST_F(JavaMistakes, AreShownOnTheirLines) {
  handIn("semicolon", "Sums", "sum = 0;", "sum = 0");
  handIn("brace", "Sums", "i++;\n    }", "i++;");
  handIn("variable", "Sums", "return sum", "return Sum");
  handIn("length", "Sums", "numbers.length", "numbers.size()");
  handIn("unset", "Sums", "sum = 0", "sum");
  handIn("import", "Half", "import java.util.Scanner;", "");
  handIn("misspelt", "Sums", "total", "totl");
  handIn("mistyped", "Sums", "int total(int[] numbers)", "int total(int[] numbers, int n)");
  handIn("static", "Half", "static ", "");
  handIn("method", "Jar", "deposit", "deposite");
  handIn("class", "Pile", "class Pile", "class Pille");
  handIn("index", "Sums", "i < ", "i <= ");
  handIn("empty", "Pile", "return items", "items.pop();\n    return items");
  handIn("loop", "Jar", "coins++", "i--");
  handIn("wording", "Half", "\"Half: ", "\"Halve: ");
  handIn("value", "Half", "n / 2", "n / 3");
  handIn("recursion", "Sums", "n - 1", "n");
  handIn("hiding", "Jar", "for (int i", "int coins = 0; for (int i");
  handIn("literal", "Pile", "a pile of", "a plie of");
  handIn("harmless", "Sums", "i++;", "i += 2; if (i < 0);");
  handIn("sign", "Sums", "n <= 1", "n =< 1");
  handIn("plus", "Half", "\"Half: \" + n", "\"Half and <> half: \" n");
  handIn("new", "Half", "new Scanner", "Scanner");
  handIn("call", "Half", "nextInt()", "nextInt");
  handIn("renamed", "Sums", "total", "addUp");
  handIn("helper", "Sums", "total(int[] numbers) {\n    int sum = 0",
         "more(int[] numbers) {int sum = 1");
  handIn("private", "Pile", "int take", "private int take");
  handIn("override", "Pile", "toString", "tostring");
  ASSERT_NO_FATAL_FAILURE(grade("quick"));

  EXPECT_EQ(suspectOf("semicolon"), "3: Java expects a `;` on this line");
  EXPECT_EQ(suspectOf("brace"), "5: the `{` on this line is never closed");
  EXPECT_EQ(suspectOf("variable"), "9: Java does not know `Sum` here; did you mean `sum`?");
  EXPECT_EQ(suspectOf("length"), "5: Java does not know `size()` here; did you mean `length`?");
  EXPECT_THAT(suspectOf("unset"), testing::StartsWith("6: `sum` may have no value yet"));
  EXPECT_THAT(suspectOf("import"), testing::StartsWith("4: `Scanner` needs `import java.util."));
  EXPECT_EQ(suspectOf("misspelt"), "2: found `totl`, expected `total`");
  EXPECT_EQ(suspectOf("mistyped"),
            "2: found `static int total(int[], int)`, expected `int total(int[] numbers)`");
  EXPECT_THAT(suspectOf("static"), testing::StartsWith("3: found `public void main(String[])`"));
  EXPECT_EQ(suspectOf("method"), "3: found `deposite`, expected `deposit`");
  EXPECT_EQ(suspectOf("class"), "1: found `Pille`, expected `Pile`");
  EXPECT_THAT(suspectOf("index"), testing::StartsWith("6: an index here is outside its array"));
  EXPECT_EQ(suspectOf("empty"), "6: `EmptyStackException` is thrown on this line");
  EXPECT_EQ(suspectOf("loop"), "4: this loop does not end, or takes far too long");
  EXPECT_EQ(grades.at("loop").at("counterexample").at("got"), "0");
  EXPECT_THAT(suspectOf("wording"), testing::StartsWith("6: this prints \"Halve\""));
  EXPECT_EQ(suspectOf("value"), "none");
  EXPECT_THAT(suspectOf("recursion"), testing::StartsWith("12: this recursion does not end"));
  EXPECT_THAT(suspectOf("hiding"), testing::StartsWith("4: this declares a new variable"));
  EXPECT_EQ(suspectOf("literal"), "4: a text on this line is not written as it should be");
  EXPECT_EQ(suspectOf("harmless"), "none");
  EXPECT_EQ(suspectOf("sign"), "12: Java writes `<=`, not `=<`");
  EXPECT_THAT(suspectOf("plus"), testing::StartsWith("6: a `+` is missing"));
  EXPECT_EQ(suspectOf("new"), "4: `Scanner` is a class: an object of it is made with `new`");
  EXPECT_EQ(suspectOf("call"), "4: `nextInt` is a method, so it needs `()` after it");
  EXPECT_EQ(suspectOf("renamed"), "2: found `addUp`, expected `total`");
  EXPECT_EQ(suspectOf("helper"), "none");
  EXPECT_THAT(suspectOf("private"), testing::StartsWith("5: found `private int take()`"));
  EXPECT_EQ(grades.at("private").at("counterexample").at("explanation").at("wording"),
            "{}; found {}");
  EXPECT_THAT(suspectOf("override"), testing::StartsWith("4: this overrides nothing"));
}

TEST_F(JavaMistakes, AreRepaired) {
  handIn("brace", "Sums", "i++;\n    }", "i++;");
  handIn("misspelt", "Sums", "total", "totl");
  handIn("function", "Sums", "i < ", "i <= ");
  handIn("program", "Half", "n / 2", "n % 2");
  handIn("snippet", "Jar", "i < count", "i > count");
  handIn("junit", "Pile", "pop", "peek");
  handIn("twice", "Half", ");\n    System", ")\n    System");
  handIn("called", "Sums", "factorial", "factorail");
  handIn("step", "Sums", "      i++;\n", "");
  handIn("return", "Sums", "    return sum;\n", "");
  handIn("static", "Half", "static ", "");
  handIn("format", "Half", "println(\"Half: \" + n / 2", "printf(\"Half: %.1f%n\", n / 2");
  ASSERT_NO_FATAL_FAILURE(grade("deep"));

  EXPECT_EQ(repairOf("brace"), "i++;\n}");
  EXPECT_EQ(repairOf("misspelt"), "static int total(int[] numbers) {");
  EXPECT_EQ(repairOf("function"), "while (i < numbers.length) {");
  EXPECT_EQ(repairOf("program"), "System.out.println(\"Half: \" + n / 2);");
  EXPECT_EQ(repairOf("snippet"), "for (int i = 0; i < count; i++) {");
  EXPECT_EQ(repairOf("junit"), "return items.pop();");
  EXPECT_THAT(repairOf("twice"), testing::MatchesRegex("int n = .*; and System.*;"));
  EXPECT_EQ(
      repairOf("called"),
      "static int factorial(int n) { return factorail(n); }\n  static int factorail(int n) {");
  EXPECT_EQ(repairOf("step"), "sum += numbers[i];\n      i++;");
  EXPECT_THAT(grades.at("step").at("warnings").dump(),
              testing::HasSubstr("this loop does not end"));
  EXPECT_EQ(repairOf("return"), "return sum;\n  }");
  EXPECT_EQ(repairOf("static"), "public static void main(String[] args) {");
  EXPECT_THAT(repairOf("format"), testing::HasSubstr("Half: %d%n"));
  EXPECT_EQ(suspectOf("brace"), "5: the `{` on this line is never closed");
  EXPECT_THAT(suspectOf("program"), testing::StartsWith("6: "));
}

TEST(JavaExceptions, OneThatATestDidNotExpectIsNamedWithTheExpectedOne) {
  for (const auto* said : {"Unexpected exception, expected<java.lang.Empty> but was<a.B$Full>",
                           "Unexpected exception type thrown, expected: <Empty> but was: <Full>"}) {
    const auto suspect = explain_java::otherExceptionIn(
        {.cause = Message("threw {}", said), .place = {"Pile.java", 6}});
    ASSERT_TRUE(suspect) << said;
    EXPECT_EQ(suspect.value().why.text(),
              "`Full` is thrown on this line, where `Empty` is expected");
    EXPECT_TRUE(suspect.value().quotesHiddenCase);
  }
}

}  // namespace
}  // namespace grader::test
