#include "tests/languages/native/trials/trial_problem.hpp"

namespace grader::test {
namespace {

using NativeSnippets = TrialProblem;

TEST_F(NativeSnippets, InCEachStartsAfreshAndFailsAlone) {
  problem("kind: snippet\nlanguages: [C]\nbuild: {C: [-DSTEP=1]}\n", R"(
  - name: all
    visible: true
    cases:
      - {code: 'printf("%d ", next_id()); printf("%d", next_id());', expect: 1 2}
      - {code: 'printf("%d", next_id());', expect: "1"}
      - {code: 'Pair p = {3, 4}; printf("%.0f", sqrt(norm(&p)));', expect: "5"}
      - {code: 'bool even = is_even(2); printf("%d", even == true);', expect: "1"}
      - {code: "#include <strings.h>\nprintf(\"%d\", ffs(4));", expect: "3"}
)");
  folder.write("problems/p/provided/pair.h",
               "typedef struct { int x, y; } Pair;\nint norm(const Pair* p);\n");
  const std::string ids = "static int id;\nstatic int next_id(void) { return id += STEP; }\n";
  const std::string even = "int is_even(int n) { return n % 2 == 0; }\n";
  const std::string norm =
      "#include \"pair.h\"\nint norm(const Pair* p) { return p->x * p->x + p->y * p->y; }\n";
  handIn("ada", "p.c",
         "typedef int bool;\n#define true 1\nint time;\n" + ids + even + norm +
             "int main(void) { puts(\"menu\"); }\n");
  handIn("bob", "p.c", ids + norm);
  handIn("cy", "p.c", ids + even);
  handIn("dee", "p.c",
         ids + even + "#include \"pair.h\"\nint norm(const Pair* p) {\n  return norm(p) + 1;\n}\n");
  handIn("eve", "p.c", "int next_id(void) { return 1 }\n");

  const auto results = gradeClass();
  EXPECT_EQ(passes(results), "ada 5\nbob 4\ncy 4\ndee 4\neve 0\n");
  EXPECT_THAT(explanation(results, "bob"), HasSubstr("'is_even'"));
  EXPECT_THAT(explanation(results, "cy"), HasSubstr("undefined reference to 'norm'"));
  EXPECT_THAT(explanation(results, "dee"), HasSubstr("endless recursion"));
  EXPECT_EQ(place(results, "dee"), "p.c:6");
  EXPECT_THAT(faults(results, "eve"), HasSubstr("p.c:1:"));
}

TEST_F(NativeSnippets, InCppAnExceptionIsKnownByItsAncestors) {
  problem("kind: snippet\nlanguages: [C++]\nbuild: {C++: [-std=c++14]}\n", R"(
  - name: all
    visible: true
    cases:
      - {code: 'Account a{10}; a.withdraw(4); cout << a.balance;', expect: "6"}
      - {code: 'Account{10}.withdraw(11);', expect: {throws: logic_error}}
      - {code: 'std::cout << twice<::std::string>("a");', expect: aa}
      - {code: 'cout << opened().balance;', expect: "10"}
)");
  folder.write("problems/p/provided/opening.h",
               "#include \"account.h\"\ninline Account opened() { return {10}; }\n");
  handIn("ada", "p.hpp", R"(#include <cstdio>
#include <stdexcept>
namespace bank { struct Overdrawn : std::invalid_argument { using invalid_argument::invalid_argument; }; }
struct Account {
  int balance;
  void withdraw(int n) { if (n > balance) throw bank::Overdrawn("no"); balance -= n; }
};
static int greeting = std::puts("hello");
template <class T> T twice(T t) { return t + t; }
)");
  handIn("bob", "p.cpp", R"(struct Account {
  int balance;
  void withdraw(int n) { if (n > balance) throw "no"; balance -= n; }
};
template <class T> T twice(T t) { return t * 2; }
int main() {}
)");
  handIn("cy", "p.cpp", "std::vector<int> forgotten;\n");

  const auto results = gradeClass();
  EXPECT_EQ(passes(results), "ada 4\nbob 1\ncy 0\n");
  EXPECT_EQ(place(results, "bob"), "p.cpp:3");
  EXPECT_EQ(gradeIn(results, "cy", "p").at("verdict"), "compile-error");
}

TEST_F(NativeSnippets, AnOpenBracketIsTheTeachersMistake) {
  problem("kind: snippet\nlanguages: [C]\n", R"(
  - name: all
    cases:
      - {code: 'printf("%d", f(1);', expect: "1"}
)");
  handIn("ada", "p.c", "int f(int n) { return n; }\n");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              AllOf(HasSubstr("tests.yaml:5"), HasSubstr("')'")));
}

}  // namespace
}  // namespace grader::test
