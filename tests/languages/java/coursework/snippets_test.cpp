#include "tests/languages/java/coursework/coursework.hpp"

namespace grader::test {
namespace {

class JavaSnippets : public JavaCoursework {
 protected:
  static constexpr const char* keys = "kind: snippet\nlanguages: [Java]\n";

  static std::string account(const std::string& withdraw) {
    return R"(public class Account {
      static int made; int sum;
      Account(int sum) { this.sum = sum; made++; }
      int balance() { return sum; }
      public static void main(String[] a) { System.out.println("demo"); }
      )" + withdraw +
           "}";
  }
};

TEST_F(JavaSnippets, EachStartsAfreshAndFailsAlone) {
  problem(keys, R"(
  - {name: first, cases: [{code: 'new Account(1); System.out.print(Account.made);', expect: '1'}]}
  - name: throws
    cases: [{code: 'new Account(1).withdraw(2);', expect: {throws: IllegalArgumentException}}]
  - {name: again, cases: [{code: 'new Account(1); System.out.print(Account.made);', expect: '1'}]}
  - name: imports
    cases:
      - code: |
          import java.text.DecimalFormat;
          List<Account> all = List.of(new Account(7));
          System.out.println(new DecimalFormat("00").format(all.get(0).balance()));
        expect: '07'
)");
  const auto right = account("void withdraw(int n) { throw new NumberFormatException(); }");
  handIn("package", "src/bank/Conto.java", "package bank;" + right);
  handIn("lacks", "Account.java", account("void withDraw(int n) {} void withdraw() {}"));
  handIn("exits", "Account.java", account("void withdraw(int n) { System.exit(0); }"));
  handIn("other", "Account.java", account("void withdraw(int n) { throw new Error(); }"));
  handIn("broken", "Account.java", account("void withdraw(int n) { return m; }"));
  const auto results = gradeClass({"--jobs", "1"});
  EXPECT_EQ(failures(results),
            "broken: compile-error\nexits: throws\nlacks: throws\nother: throws\npackage:\n");
  EXPECT_THAT(
      feedback(results, "lacks"),
      HasSubstr("looked for Account.withdraw(int); found void withDraw(int), void withdraw()"));
}

TEST_F(JavaSnippets, OnlyTheCasesThatNeedABrokenClassFailAndNestedOnesAreFound) {
  problem(keys, R"(
  - {name: account, cases: [{code: 'System.out.print(new Account(1).balance());', expect: '1'}]}
  - {name: stack, cases: [{code: 'System.out.print(new Stack().size());', expect: '0'}]}
  - {name: till, cases: [{code: 'System.out.print(new Till().size());', expect: '0'}]}
)");
  const std::string stack = "class Stack { int size() { return 0; } }";
  const std::string till = "class Till { int size() { return new Stack().size(); } }";
  const auto handInWith = [&](const std::string& student, const std::string& ownStack,
                              const std::string& member = "") {
    handIn(student, "Account.java", account(member));
    handIn(student, "Stack.java", ownStack);
    handIn(student, "Till.java", "import java.util.*;" + till);
  };
  handInWith("syntax", "class Stack {\n int size() { return 0 } }");
  handInWith("stub", "class Stack extends Account {}");
  handInWith("two", "class Stack { int n = ; }", "int m = n;");
  handIn("nested", "Bank.java", "class Bank { static " + stack + "static " + till + "}");
  handIn("nested", "Account.java", account(""));
  teachers("starter/Stack.java", "class Stack {}");
  const auto results = gradeClass({"--jobs", "1"});
  EXPECT_EQ(failures(results),
            "nested:\nstub: stack till\nsyntax: stack till\ntwo: compile-error\n");
  EXPECT_THAT(feedback(results, "syntax"), AllOf(HasSubstr("\"Stack.java:2: error: ';' expected\""),
                                                 HasSubstr("some of your files do not compile")));
}

TEST_F(JavaSnippets, ASyntaxErrorIsTheTeachers) {
  problem(keys, "  - {name: all, cases: [{code: 'System.out.print(new Account(1)', expect: x}]}\n");
  handIn("right", "Account.java", account(""));
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              AllOf(HasSubstr("tests.yaml:2"), HasSubstr("expected")));
}

}  // namespace
}  // namespace grader::test
