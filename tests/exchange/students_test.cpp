#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

Finished checkAtHome(const Scratch& scratch, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"check", "--problems", "home"});
  return runGrader(std::move(arguments), scratch);
}

TEST(StudentsExport, OfTheTwelveHoldsStatementsAndVisibleCasesAlone) {
  const Scratch scratch;
  ASSERT_THAT(runGrader({"export", "students", "home"}, scratch), exitsWith(0));
  const auto files = filesUnder(scratch / "home");
  EXPECT_THAT(files, testing::Contains(testing::EndsWith("/tests.yaml")).Times(12));
  EXPECT_THAT(files, testing::Each(testing::MatchesRegex(
                         "[^/]+/((problem|tests|translations...).yaml|statement....md)")));
  EXPECT_THAT(
      checkAtHome(scratch, {"dadi", inRepository("problems/dadi/solutions/accepted/dadi.tm")}),
      exitsWith(0));
}

TEST(StudentsExport, KeepsTheFormatsOf421) {
  const Scratch scratch;
  ASSERT_THAT(runGrader({"export", "students", "home", "--only", "421"}, scratch), exitsWith(0));
  scratch.write("echo.py", "print(input())");
  const auto checked = checkAtHome(scratch, {"421", "echo.py", "--option", "format=json-lists"});
  EXPECT_THAT(checked, exitsWith(1));
  EXPECT_THAT(checked.out, HasSubstr("[["));
  EXPECT_THAT(checkAtHome(scratch, {"421", inRepository("submissions/ada-esempio/dice-421.py")}),
              exitsWith(0));
}

TEST(StudentsExport, KeepsScopasOtherRightAnswers) {
  const Scratch scratch;
  scratch.copy(inRepository("problems/scopa/problem.yaml"), "problems/scopa/problem.yaml");
  scratch.write("problems/scopa/tests.yaml",
                "groups: [{name: two ways, visible: true, cases: [{input: 1423/5, expect: 14}]}]");
  ASSERT_THAT(runGrader({"export", "students", "home"}, scratch), exitsWith(0));
  scratch.write("other.tm", "(0,[14],0,-,>)\n(0,[23],0,[23],>)\n(0,[/5],0,-,>)\n");
  scratch.write("wrong.tm", "(0,[12],0,-,>)\n");
  EXPECT_THAT(checkAtHome(scratch, {"scopa", "other.tm"}), exitsWith(0));
  const auto wrong = checkAtHome(scratch, {"scopa", "wrong.tm"});
  EXPECT_THAT(wrong, exitsWith(1));
  EXPECT_THAT(wrong.out, HasSubstr("1423/5"));
  EXPECT_THAT(runGrader({"answer", "scopa", "1/1", "--problems", "home"}, scratch), exitsWith(2));
  EXPECT_THAT(runGrader({"generate", "--problems", "home"}, scratch).out, Not(HasSubstr("wrote")));
}

TEST(StudentsExport, GivesAwayNothingHidden) {
  const Scratch scratch;
  const auto write = [&](const std::string& name, const std::string& text) {
    scratch.write("problems/echo/" + name, text);
  };
  write("problem.yaml",
        "title: Echo  # secret\nkind: program\npoints: 8\nreference: secret.py\n"
        "validator: secret-too.py\ninputs: {one_of: [secret]}\nchecker: check.c\n");
  write("secret.py", "print(input())");
  write("secret-too.py", "");
  write("check.c", "#include \"right.h\"\nint main(void) { return RIGHT; }\n");
  write("right.h", "#define RIGHT 42\n");
  write("secret.h", "");
  write("secret.png", "");
  write("shown.png", "");
  write("statement.md", "![](shown.png)");
  write("long.in", std::string(900, 'x') + "\n");
  write("translations.it.yaml", "Echo: Eco\nsecret group: segreto\nsecret hint: segreto\n");
  write("solutions/accepted/a.py", "print(input())  # secret");
  write("tests.yaml",
        "groups:\n- {name: shown, visible: true, cases: [{input: a}, {input_file: long.in}]}\n"
        "- {name: secret group, weight: 3, cases: [{input: secret}]}  # secret\n");
  const auto exported = runGrader({"export", "students", "home"}, scratch);
  ASSERT_THAT(exported, exitsWith(0));
  EXPECT_THAT(exported.err, HasSubstr("check.c, and can read it"));
  EXPECT_THAT(filesUnder(scratch / "home/echo"),
              ElementsAre("cases/2.ans", "cases/2.in", "check.c", "problem.yaml", "right.h",
                          "shown.png", "statement.md", "tests.yaml", "translations.it.yaml"));
  EXPECT_THAT(run({"grep", "-r", "secret", "home"}, scratch.path()), exitsWith(1));
  EXPECT_THAT(checkAtHome(scratch, {"echo", "problems/echo/secret.py"}).out,
              HasSubstr("accepted, 2 of 2 points"));
}

TEST(StudentsExport, RefusesACheckerThatIsTheReferenceAndAFolderInUse) {
  const Scratch scratch;
  scratch.write("problems/a/problem.yaml",
                "{title: A, kind: program, points: 1, reference: both.py, checker: both.py}");
  scratch.write("problems/a/both.py", "print(1)");
  scratch.write("problems/a/tests.yaml", "groups: [{name: a, visible: true, cases: [{input: a}]}]");
  EXPECT_THAT(runGrader({"export", "students", "home"}, scratch).err,
              HasSubstr("would give away 'both.py'"));
  EXPECT_FALSE(exists(scratch.path() / "home"));
  EXPECT_THAT(runGrader({"export", "students", "problems"}, scratch).err,
              HasSubstr("already exists"));
}

}  // namespace
}  // namespace grader::test
