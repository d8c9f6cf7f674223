#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

using TuringReference = OwnProblem;

TEST_F(TuringReference, MayBeAProgram) {
  problem("kind: turing\nreference: swap.pl\ninputs: {string: AB, length: [1, 3]}\n",
          "  - {name: g, cases: [{input: aab}]}\n");
  folder.write("problems/p/swap.pl", "$_ = <STDIN>; tr/AB/ba/; print qq( $_);");
  const std::string swaps = "(0, [AB], 0, [BA], >)\n";
  folder.write("problems/p/solutions/accepted/swap.tm", swaps);
  EXPECT_EQ(grader(0, {"answer", "p", "abb"}).out, "BAA\n");
  grader(0, {"generate"});
  EXPECT_THAT(folder.read("problems/p/generated.yaml"), HasSubstr(R"("BAB", expect: "ABA")"));
  EXPECT_THAT(grader(0, {"verify"}).out, HasSubstr("the reference agrees"));

  handIn("right", "p.tm", swaps);
  handIn("wrong", "p.tm", "(0, [AB], 0, B, >)\n");
  handIn("program", "p.pl", folder.read("problems/p/swap.pl"));
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(gradeIn(results, "right", "p").at("verdict"), "accepted");
  EXPECT_EQ(gradeIn(results, "program", "p").at("verdict"), "not-graded");
  EXPECT_EQ(gradeIn(results, "wrong", "p").at("counterexample").at("input"), "B");

  folder.write("problems/p/swap.pl", "die 'no tape';");
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("the reference fails"));
}

}  // namespace
}  // namespace grader::test
