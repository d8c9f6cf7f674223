#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

constexpr const char* recursiveSum =
    "def f(n): return n and n + f(n - 1)\nprint(f(int(input())))\n";
constexpr const char* loopingSum = "t = 0\nfor i in range(int(input())): t += i + 1\nprint(t)\n";

class RulesInAProblem : public OwnProblem {
 protected:
  void SetUp() override {
    problem(R"(kind: program
reference: sum.py
rules:
  - {forbid: loops, reason: "This week is <b>recursion</b>"}
  - {forbid: {imports: [math]}, costs: 2}
)",
            "  - {name: g, cases: [{input: '3'}]}\n");
    folder.write("problems/p/sum.py", loopingSum);
  }
};

TEST_F(RulesInAProblem, CostTheirPointsAndAreShownWithTheirLines) {
  handIn("kept", "p.py", recursiveSum);
  handIn("kept", "draft.py", "while True: pass\n");
  handIn("loops", "p.py", loopingSum);
  handIn("imports", "p.py", "from math import comb\nprint(comb(int(input()) + 1, 2))\n");
  handIn("helper", "p.py", "import work\n");
  handIn("helper", "work.py", loopingSum);
  handIn("wrong", "p.py", "for i in [0]: print(i)\n");
  handIn("perl", "p.pl", "print 6");
  EXPECT_EQ(outcomes(gradeClass({}, 3)),
            "helper broken-rule 0\nimports broken-rule 8\nkept accepted 10\nloops broken-rule 0\n"
            "perl not-graded null\nwrong wrong-answer 0\n");
  EXPECT_THAT(grader(1, {"check", "p", "class/loops/p.py"}).out,
              AllOf(HasSubstr("p.py:2"), HasSubstr("for i in range"),
                    HasSubstr("This week is <b>recursion</b>")));
}

TEST_F(RulesInAProblem, AreVerifiedOnTheTeachersOwnSolutions) {
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("the reference breaks a rule: sum.py:2"));
  folder.write("problems/p/solutions/accepted/recursive.py", recursiveSum);
  folder.write("problems/p/solutions/wrong/looping.py", loopingSum);
  EXPECT_THAT(grader(0, {"verify"}).out, HasSubstr("wrong/looping.py fails: broken-rule"));
  folder.write("problems/p/solutions/accepted/looping.py", loopingSum);
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("accepted/looping.py: broken-rule"));
}

}  // namespace
}  // namespace grader::test
