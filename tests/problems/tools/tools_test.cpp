#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

constexpr const char* oneDivisorCase = "  - {name: all, cases: [{input: 12, expect: 2}]}\n";

class Divisors : public OwnProblem {
 protected:
  void SetUp() override {
    handIn("other", "p.py", "print(3)");
    handIn("wrong", "p.py", "print(5)");
  }
};

TEST_F(Divisors, AnIcpcCheckerDecidesAndIsQuoted) {
  problem("kind: program\nchecker: check.py", oneDivisorCase);
  folder.write("problems/p/check.py", R"(import sys
if int(open(sys.argv[1]).read()) % int(input()) == 0: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("not a divisor")
sys.exit(43))");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "other accepted 10\nwrong wrong-answer 0\n");
  EXPECT_EQ(explanation(results, "wrong"), "the checker says: not a divisor");
}

TEST_F(Divisors, ATestlibCheckerGetsItsHeaderAndArguments) {
  problem("kind: program\nchecker: {file: check.c, convention: testlib, arguments: [x]}",
          oneDivisorCase);
  folder.write("problems/p/number.h", R"(#include <stdio.h>
int number(char *path) { int n = 1; fscanf(fopen(path, "r"), "%d", &n); return n; })");
  folder.write("problems/p/check.c", R"(#include "number.h"
int main(int argc, char **argv) {
  return argc != 5 || number(argv[3]) != 2 ? 3 : number(argv[1]) % number(argv[2]) != 0;
})");
  EXPECT_EQ(outcomes(gradeClass()), "other accepted 10\nwrong wrong-answer 0\n");
}

TEST_F(Divisors, ATestlibCheckersMessageIsReadFromTheFileThatItsArgumentNames) {
  problem("kind: program\nchecker: {file: check.py, convention: testlib, arguments: [strict]}",
          oneDivisorCase);
  folder.write("problems/p/check.py",
               "import sys\nopen(sys.argv[4], 'w').write('no divisor')\nsys.exit('See the file')");
  EXPECT_EQ(explanation(gradeClass(), "wrong"), "the checker says: no divisor");
}

TEST_F(Divisors, ACheckerThatFailsGradesNobody) {
  for (const auto& [convention, source] : {std::pair("icpc", "pass"), std::pair("icpc", "def ("),
                                           std::pair("testlib", "raise KeyError('oops')")}) {
    problem(std::string("kind: program\nchecker: {file: check.py, convention: ") + convention + "}",
            oneDivisorCase);
    folder.write("problems/p/check.py", source);
    EXPECT_EQ(outcomes(gradeClass({}, 3)), "other not-graded null\nwrong not-graded null\n");
  }
  EXPECT_THAT(folder.read("reports/results.json"), HasSubstr("KeyError: 'oops'"));
}

TEST_F(Divisors, AValidatorRefusesACaseButItsCrashIsNotGraded) {
  problem("kind: program\nvalidator: valid.py", oneDivisorCase);
  folder.write("problems/p/valid.py", "assert int(input()) < 10, 'too large'");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              HasSubstr("tests.yaml:2: the input '12' is not valid: AssertionError: too large"));
  folder.write("problems/p/valid.py", "1 / 0");
  EXPECT_THAT(grader(3, {"grade", "class"}).err, HasSubstr("ZeroDivisionError"));
}

TEST_F(OwnProblem, AGeneratorGivesLinesOrGroups) {
  problem("kind: program\nreference: twice.py\ngenerator: make.py", "");
  folder.write("problems/p/twice.py", "print(2 * int(input()))");
  folder.write("problems/p/make.py", "import sys\nprint(sys.argv[1])\nprint(int(input()) + 1)");
  grader(0, {"generate", "--seed", "20"});
  EXPECT_THAT(folder.read("problems/p/generated.yaml"),
              AllOf(HasSubstr(R"({input: "20", expect: "40"})"),
                    HasSubstr(R"({input: "21", expect: "42"})")));
  folder.write("problems/p/make.py",
               R"(print('{"groups": [{"name": "big", "weight": 3, "cases": [{"input": "9"}]}]}'))");
  grader(0, {"generate"});
  EXPECT_THAT(folder.read("problems/p/generated.yaml"),
              AllOf(HasSubstr("weight: 3"), HasSubstr(R"({input: "9", expect: "18"})")));
  folder.write("problems/p/make.py", "raise KeyError('oops')");
  EXPECT_THAT(grader(3, {"generate"}).err, HasSubstr("KeyError: 'oops'"));
}

TEST_F(OwnProblem, AMachineMayBeTheReference) {
  problem("kind: turing\nreference: flip.tm", "  - {name: all, cases: [{input: 0010}]}\n");
  folder.write("problems/p/flip.tm", "(0, 01, 0, 10, >)");
  EXPECT_EQ(grader(0, {"answer", "p", "0010"}).out, "1101\n");
  handIn("idle", "p.tm", "");
  handIn("right", "p.tm", "(0, 0, 0, 1, >) (0, 1, 0, 0, >)");
  EXPECT_EQ(outcomes(gradeClass()), "idle wrong-answer 0\nright accepted 10\n");
}

TEST_F(OwnProblem, LargeCasesLiveInFilesWithinTheFolder) {
  problem("kind: program",
          "  - {name: all, cases: [{input_file: d/1.in, expect_file: d/1.ans}]}\n");
  folder.write("problems/p/d/1.in", std::string(3'000'000, 'x') + "\r\n");
  folder.write("problems/p/d/1.ans",
               "\xEF\xBB\xBF"
               "3000000\r\n");
  handIn("right", "p.py", "print(len(input()))");
  EXPECT_EQ(outcomes(gradeClass()), "right accepted 10\n");
  problem("kind: program", "  - {name: all, cases: [{input_file: ../../class/right/p.py}]}\n");
  EXPECT_THAT(grader(2, {"grade", "class"}).err, HasSubstr("within the problem's folder"));
}

TEST_F(OwnProblem, ALanguageIsAddedInYamlAndAMissingOneIsNotGraded) {
  problem("kind: program", oneDivisorCase);
  folder.write("problems/languages.yaml", R"(
Shell: {extensions: .sh, compile: [sh, -n, "{main}"], run: [sh, "{main}"], probe: echo ok}
Absent: {extensions: .abs, compile: [no-such-compiler, "{main}"], run: ["{program}"]})");
  handIn("absent", "p.abs", "anything");
  handIn("broken", "p.sh", "if then");
  handIn("right", "p.sh", "read n; echo $((n / 6))");
  EXPECT_EQ(outcomes(gradeClass({}, 3)),
            "absent not-graded null\nbroken compile-error 0\nright accepted 10\n");
  EXPECT_THAT(grader(3, {"doctor"}).out,
              AllOf(HasSubstr("works Shell"), HasSubstr("works Java"), HasSubstr("(in use)"),
                    HasSubstr("FAILS Absent\n      no-such-compiler is not installed")));
}

TEST_F(OwnProblem, ACompilerThatRefusesARightProgramBlamesNoStudent) {
  problem("kind: program", oneDivisorCase);
  folder.write("problems/languages.yaml",
               R"(C: {extensions: .c, compile: ["false"], run: ["{program}"]})");
  handIn("right", "p.c", "int puts(const char *); int main() { puts(\"2\"); }");
  EXPECT_EQ(outcomes(gradeClass({}, 3)), "right not-graded null\n");
}

}  // namespace
}  // namespace grader::test
