#include <filesystem>

#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

/// The least that a working problem needs.
class SumProblem : public Cli {
 protected:
  SumProblem() {
    folder.write("problems/sum/problem.yaml",
                 "title: Sum of two numbers\nkind: program\npoints: 10\nreference: reference.py\n"
                 "limits: {time: 1s, memory: 256MiB}\n");
    folder.write("problems/sum/reference.py", "print(sum(map(int, input().split())))\n");
    folder.write("problems/sum/tests.yaml", R"(groups:
  - name: examples
    visible: true
    weight: 1
    cases:
      - {input: "1 2", expect: "3"}
      - {input: "007 -7"}
)");
    folder.write("class/ada/sum.py", "a, b = input().split()\nprint(int(a) + int(b))\n");
    folder.write("class/bruno/sum.py", "print(3)\n");
  }
};

TEST_F(SumProblem, IsGradedWithTheReferencesAnswers) {
  const auto results = gradeClass();
  EXPECT_EQ(results.at("problems").at(0).at("title"), "Sum of two numbers");
  EXPECT_EQ(studentIn(results, "ada").at("score"), 10);
  const auto& wrong = gradeIn(results, "bruno", "sum");
  EXPECT_EQ(wrong.at("verdict"), "wrong-answer");
  EXPECT_EQ(wrong.at("score"), 0);
  EXPECT_EQ(wrong.at("passed"), 1);
  EXPECT_EQ(wrong.at("total"), 2);
  EXPECT_EQ(wrong.at("counterexample").at("input"), "007 -7");
  EXPECT_EQ(wrong.at("counterexample").at("expected"), "0");
  EXPECT_EQ(wrong.at("counterexample").at("got"), "3");
  EXPECT_EQ(grader(0, {"answer", "sum", "20 22"}).out, "42\n");
}

TEST_F(SumProblem, AnExpectThatTheReferenceDisagreesWithStopsAllGrading) {
  folder.write("problems/sum/tests.yaml",
               "groups:\n  - name: g\n    cases:\n      - {input: 1 2, expect: 4}\n");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              HasSubstr("problems/sum/tests.yaml:4: this case expects '4', but for the input '1 2' "
                        "the reference says '3'"));
  EXPECT_FALSE(std::filesystem::exists(folder / "reports/results.json"));
}

TEST_F(SumProblem, AMalformedProblemIsRefusedWithItsLine) {
  folder.write("problems/sum/problem.yaml", "title: Sum\nkind: program\npoint: 10\n");
  EXPECT_EQ(grader(2, {"grade", "class"}).err,
            "error: problems/sum/problem.yaml:3:1: unknown key 'point'; did you mean 'points'?\n"
            "  point: 10\n  ^\n");
}

TEST_F(SumProblem, AReferenceThatCrashesGivesNobodyAZero) {
  folder.write("problems/sum/reference.py", "import no_such_module\n");
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(gradeIn(results, "ada", "sum").at("verdict"), "not-graded");
  EXPECT_EQ(gradeIn(results, "ada", "sum").at("score"), nullptr);
  grader(3, {"check", "sum", "class/ada/sum.py"});
}

TEST_F(Cli, GradeHasThreeScorings) {
  // Right but for the tie PP: one of five examples (weight 1), one of five in a group of weight 3.
  folder.write("class/ada/morra-cinese.tm",
               "(0,[CFP],[CFP],-,>)([CF],[CF],1,0,-)([CFP],[PCF],1,1,-)([CFP],[FPC],1,2,-)");
  const auto scoreBy = [&](const std::string& scoring) {
    return studentIn(gradeClass({"--only", "morra-cinese", "--scoring", scoring}), "ada")
        .at("score");
  };
  EXPECT_EQ(scoreBy("groups"), 1.8);
  EXPECT_EQ(scoreBy("cases"), 2.76);
  EXPECT_EQ(scoreBy("contest"), 0);
}

TEST_F(Cli, GradeTakesSomeProblemsAndAFolderForItsResults) {
  grader(0, {"grade", inRepository("submissions"), "--only", "morra-cinese,es2", "--out", "out",
             "--jobs", "3", "--no-cache"});
  const auto results = json::parse(folder.read("out/results.json"));
  EXPECT_EQ(results.at("problems").size(), 2);
  EXPECT_EQ(studentIn(results, "ada-esempio").at("score"), 3 + 4);
}

TEST_F(Cli, OneBrokenSubmissionDoesNotStopTheClass) {
  folder.copy(inRepository("submissions/ada-esempio/morra-cinese.tm"), "class/zeno/es1.tm");
  folder.write("class/ada/es1.tm", "(0,\x1b[2J\xFF");
  folder.write("class/ada/submission.yaml", "name: \"Ada");
  const auto finished = runGrader({"grade", "class", "--only", "es1"}, folder);
  const auto results = json::parse(folder.read("reports/results.json"));
  EXPECT_NE(gradeIn(results, "ada", "morra-cinese").at("verdict"), "accepted");
  EXPECT_EQ(studentIn(results, "zeno").at("score"), 3);
  EXPECT_THAT(finished.out + finished.err, Not(HasSubstr("\x1b")));
}

TEST_F(Cli, ProgressAndColourAppearOnlyOnATerminal) {
  folder.copy(inRepository("submissions/ada-esempio/morra-cinese.tm"), "class/ada/es1.tm");
  const auto piped = grader(0, {"grade", "class", "--only", "es1"});
  EXPECT_THAT(piped.out + piped.err, AllOf(Not(HasSubstr("\r")), Not(HasSubstr("\x1b"))));

  const auto onTerminal = [&](const std::string& noColor) {
    return run({"env", "TERM=xterm", "NO_COLOR=" + noColor, "GRADER=" + graderPath(), "script",
                "-qec", "\"$GRADER\" grade class --only es1 --no-cache", "/dev/null"},
               folder.path())
        .out;
  };
  const auto hasColour = testing::ContainsRegex("\x1b\\[[0-9;]+m");
  EXPECT_THAT(onTerminal(""), AllOf(HasSubstr("\r[#"), hasColour));
  EXPECT_THAT(onTerminal("1"), AllOf(HasSubstr("\r[#"), Not(hasColour)));
}

TEST_F(Cli, OnlyAVoidMainIsForgivenItsExitCode) {
  folder.write("problems/hello/problem.yaml", "{title: Hello, kind: program, points: 1}");
  folder.write("problems/hello/tests.yaml", "groups: [{name: g, cases: [{input: a, expect: hi}]}]");
  const std::string start = "#include <stdio.h>\n#include <stdlib.h>\n";
  folder.write("class/void/hello.c", start + "void\nmain (void) { puts(\"hi\"); }");
  folder.write("class/crashes/hello.c",
               start + "void main() { puts(\"hi\"); fflush(0); abort(); }");
  folder.write("class/int/hello.c", start + "// void main()\nint main() { return puts(\"hi\"); }");
  const auto results = gradeClass();
  EXPECT_EQ(gradeIn(results, "void", "hello").at("verdict"), "accepted");
  EXPECT_THAT(gradeIn(results, "void", "hello").at("warnings").dump(), HasSubstr("return int"));
  EXPECT_EQ(gradeIn(results, "crashes", "hello").at("verdict"), "runtime-error");
  EXPECT_EQ(gradeIn(results, "int", "hello").at("verdict"), "runtime-error");
}

}  // namespace
}  // namespace grader::test
