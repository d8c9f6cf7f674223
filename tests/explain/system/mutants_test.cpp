#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

using Mutants = OwnProblem;

// Few inputs keep it quick: each mutant that is right is run on all of them.
constexpr auto fewMarks = R"(kind: program
reference: solutions/accepted/pass.c
inputs: {int: [15, 21]}
generate: [{name: low, inputs: "15"}]
)";
constexpr auto highMark = "  - {name: high, cases: [{input: '21'}]}\n";

constexpr auto passInC = R"(#include <stdio.h>
int main(void) {
  int mark;
  scanf("%d", &mark);
  puts(mark >= 18 ? "pass" : "fail");
}
)";

TEST_F(Mutants, OfAProgramFailVerifyUntilGenerateAddsTheirCases) {
  folder.write("problems/p/solutions/accepted/pass.c", passInC);
  problem(fewMarks, highMark);
  grader(0, {"generate"});
  const auto weak = folder.read("problems/p/generated.yaml");
  EXPECT_THAT(grader(0, {"verify"}).out, Not(HasSubstr("mutant")));

  problem(fewMarks + std::string("mutate: true\n"), highMark);
  EXPECT_THAT(grader(1, {"verify"}).out,
              AllOf(HasSubstr("wrong mutants pass the suite"),
                    HasSubstr(R"(pass.c:5: `puts(mark > 18 ? "pass" : "fail");` in place of )"
                              R"(`puts(mark >= 18 ? "pass" : "fail");` fails on '18')")));
  grader(0, {"generate"});
  EXPECT_THAT(folder.read("problems/p/generated.yaml"),
              AllOf(testing::StartsWith(weak), HasSubstr(R"({input: "18", expect: "pass"})"),
                    HasSubstr(R"({input: "17", expect: "fail"})")));
  grader(0, {"generate", "--check"});
  EXPECT_THAT(grader(0, {"verify"}).out, HasSubstr("mutants killed"));
}

TEST_F(Mutants, ThatNoInputTellsApartAreListedAndAreNoFailure) {
  problem(R"yaml(kind: function
functions: ["int size(int n)"]
reference: solutions/accepted/size.py
inputs: ["size(", {int: [-2, 2]}, ")"]
mutate: true
)yaml",
          "  - {name: all, cases: [{input: size(-2)}, {input: size(-1)}, {input: size(0)},\n"
          "                        {input: size(1)}, {input: size(2)}]}\n");
  folder.write("problems/p/solutions/accepted/size.py",
               "def size(n):\n    return -n if n < 0 else n\n");
  EXPECT_THAT(grader(0, {"verify", "--lang", "it"}).out,
              AllOf(HasSubstr("non si distinguono nemmeno con altri 5 input"),
                    HasSubstr("size.py:2: `return -n if n <= 0 else n` al posto di")));
}

TEST_F(Mutants, ShowAnAcceptedSolutionThatIsWrongAndSayWhatTheyCannotJudge) {
  const std::string echo = "  - {name: one, cases: [{input: '1', expect: '1'}]}\n";
  folder.write("problems/p/solutions/accepted/square.py", "print(int(input()) ** 2)\n");
  problem("kind: program\nmutate: true\n", echo);
  EXPECT_THAT(grader(0, {"verify"}).out,
              AllOf(HasSubstr("with no described inputs"), HasSubstr("square.py:1: ")));

  folder.write("problems/p/echo.py", "print(input())\n");
  problem("kind: program\nmutate: true\nreference: echo.py\ninputs: {int: [1, 2]}\n", echo);
  EXPECT_THAT(grader(1, {"verify"}).out,
              HasSubstr("accepted/square.py passes the suite, but fails on '2'"));
}

TEST_F(Mutants, CannotBeTurnedOffForMachines) {
  problem("kind: turing\nmutate: false\n", "  - {name: one, cases: [{input: A, expect: A}]}\n");
  EXPECT_THAT(grader(2, {"verify"}).err, HasSubstr("machines are always mutated"));
}

}  // namespace
}  // namespace grader::test
