#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

using SnippetProblems = OwnProblem;

TEST_F(SnippetProblems, EachSnippetPassesOrFailsAlone) {
  problem("kind: snippet\nlanguages: [Python]\nreference: f.py\nlimits: {time: 200ms}\n", R"yaml(
- {name: a, visible: true, cases: [{code: "print(f(1))"}]}
- {name: b, visible: true, cases: [{code: "f(0)", expect: {throws: ArithmeticError}}]}
- {name: c, visible: true, cases: [{code: "print('it is', f(2))", expect: {contains: "3"}}]}
- {name: d, weight: 2, cases: [{code: "print(g())", expect: g}]}
)yaml");
  const std::string g = "def g():\n    return 'g'\n";
  folder.write("problems/p/f.py", g + "def f(n):\n    return 6 // n\n");
  handIn("right", "p.py", g + "f = lambda n: 6 // n\nprint('hello')\n");
  handIn("calm", "p.py", g + "f = lambda n: n and 6 // n\n");
  handIn("exits", "p.py", g + "import os\nf = lambda n: os._exit(0) if n == 1 else 6 // n\n");
  handIn("lacks", "p.py", "f = lambda n: 6 // n\n");
  handIn("slow", "p.py", g + "f = lambda n: sum(range(10**10)) if n == 1 else 6 // n\n");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "calm wrong-answer 8\nexits runtime-error 8\nlacks compile-error 6\nright accepted "
            "10\nslow time-limit 8\n");
  EXPECT_EQ(explanation(results, "calm"), "threw nothing");

  grader(0, {"export", "students", "home"});
  grader(0, {"check", "p", "class/lacks/p.py", "--problems", "home"});
  EXPECT_THAT(
      grader(1, {"check", "p", "class/calm/p.py", "--problems", "home", "--explain", "quick"}).out,
      AllOf(HasSubstr("code "), HasSubstr("f(0)")));
}

TEST_F(SnippetProblems, ATeachersMistakeHasItsLineAndCause) {
  handIn("ada", "p.py", "f = abs");
  folder.write("problems/p/f.py", "f = abs");
  for (const auto& [keys, test, cause] :
       {std::tuple{"", "code: 'print(f(1)', expect: 1", "not valid Python"},
        {"", "code: 'print(f(1))'", "has no 'expect'"},
        {"", "code: a, expect: {throws: 'ValueError: x'}", "just the name of a class"},
        {"", "input: a, expect: a", "only for problems of kind"},
        {"reference: f.py", "code: 'print(g(1))'", "does not work with the reference"},
        {"reference: f.py", "code: 'f(None)'", "write `expect: {throws: TypeError}`"},
        {"reference: f.py", "code: 'f(1)', expect: {throws: TypeError}", "threw nothing"}}) {
    problem(std::string("kind: snippet\nlanguages: [Python]\n") + keys,
            std::string("- {name: a, cases: [{") + test + "}]}");
    EXPECT_THAT(grader(2, {"grade", "class"}).err,
                AllOf(HasSubstr("tests.yaml:2"), HasSubstr(cause)));
  }
  problem("kind: snippet\nlanguages: [C, Java]\n", "");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              AllOf(HasSubstr("problem.yaml:4"), HasSubstr("one language")));
}

}  // namespace

}  // namespace grader::test
