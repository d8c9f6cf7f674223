#include <map>

#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

using PackageFiles = std::map<std::string, std::string>;

const std::string modern = "problem_format_version: 2025-09\nname: Twice\n";

/// A package in which a number is doubled.
class Import : public testing::Test {
 protected:
  Import() {
    add({{"problem.yaml", "name: Twice\n"},
         {"data/sample/1.in", "1\n"},
         {"data/sample/1.ans", "2\n"},
         {"data/secret/a/1.in", "2\n"},
         {"data/secret/a/1.ans", "4\n"},
         {"data/secret/b/1.in", "3\n"},
         {"data/secret/b/1.ans", "6\n"},
         {"data/secret/b/2.in", "4\n"},
         {"data/secret/b/2.ans", "8\n"}});
  }

  void add(const PackageFiles& files) const {
    for (const auto& [name, text] : files) {
      scratch.write("twice/" + name, text);
    }
  }

  Finished import(const std::string& package = "twice") const {
    return runGrader({"import", package}, scratch);
  }

  /// What a solution earns that prints `expression` of `n`.
  double scoreOf(const std::string& expression) const {
    scratch.write("class/ada/twice.py", "n = int(input())\nprint(" + expression + ")\n");
    EXPECT_THAT(runGrader({"grade", "class"}, scratch), exitsWith(0));
    return jsonIn(scratch, "reports/results.json")["students"][0]["score"];
  }

  double scoreWhenWrongOn(int input) const {
    return scoreOf("0 if n == " + std::to_string(input) + " else 2 * n");
  }

  Scratch scratch;
};

TEST_F(Import, CarriesOverALegacyPackageAndNamesTheRest) {
  add({{"problem.yaml", "license: cc0\nkeywords: easy\nlimits: {memory: 512, code: 64}\n"},
       {"problem_statement/problem.en.tex",
        "\\problemname{Twice over}\n% just shift\nPrint \\emph{twice} $n$.\n\\section*{Input}\n"},
       {"problem_statement/solution.en.tex", "Shift it."},
       {"data/secret/a/1.desc", "small"},
       {"generators/make.py", ""},
       {"input_validators/a.ctd", "INT(1,9)"},
       {"input_validators/b.py", "exit(43)"},
       {"input_validators/c.py", "exit(42 if int(input()) < 9 else 43)"},
       {"submissions/accepted/ok.py", "print(2 * int(input()))"},
       {"submissions/accepted/ok.hs", "main = interact id"},
       {"submissions/accepted/old.py", "print 2 * input()"},
       {"submissions/wrong_answer/a.py", "print(2)"},
       {"submissions/run_time_error/a.py", "exit(1)"},
       {"submissions/time_limit_exceeded/quick.py", "print(int(input()) << 1)"}});
  const auto imported = import();
  ASSERT_THAT(imported, exitsWith(0));
  for (const auto* part :
       {"'keywords'", "'code'", "*.desc", "generators", "a.ctd", "b.py", "ok.hs",
        "old.py: left out; it gets compile-error", "quick.py", "no time limit"}) {
    EXPECT_THAT(imported.out, HasSubstr(part));
  }
  EXPECT_THAT(scratch.read("problems/twice/problem.yaml"),
              AllOf(HasSubstr("# license: cc0"), HasSubstr("Twice over"), HasSubstr("512MiB"),
                    HasSubstr("validator: validator/c.py")));
  EXPECT_EQ(scratch.read("problems/twice/statement.en.md"), "Print *twice* $n$.\n\n## Input\n");
  EXPECT_EQ(filesUnder(scratch / "problems/twice/solutions").size(), 3);
  EXPECT_THAT(runGrader({"verify"}, scratch), exitsWith(0));
  EXPECT_THAT(import(), exitsWith(2));
}

TEST_F(Import, APassFailProblemNeedsEveryCaseAndTheSamples) {
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_EQ(scoreOf("2 * n"), 10);
  EXPECT_EQ(scoreWhenWrongOn(1), 0);
  EXPECT_EQ(scoreWhenWrongOn(4), 0);
}

TEST_F(Import, ComparesAsTheDefaultValidatorDoes) {
  add({{"problem.yaml", "validator_flags: float_absolute_tolerance 0.1\n"},
       {"data/sample/1.ans", "2 Yes\n"}});
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_EQ(scoreOf("2 * n + 0.05, 'yES' * (n == 1)"), 10);
  EXPECT_EQ(scoreOf("2 * n + 0.15, 'Yes' * (n == 1)"), 0);
}

TEST_F(Import, TakesACheckerWithItsArgumentsAndConstants) {
  add({{"problem.yaml", modern + "constants: {factor: 2}\nlimits: {time_limit: 1.5}\n"},
       {"data/sample/test_group.yaml", "output_validator_args: [\"1\"]"},
       {"data/secret/test_group.yaml", "output_validator_args: [\"1\"]"},
       {"statement/problem.en.md", "Multiply by {{factor}}. ![](graph.png)\n"},
       {"statement/graph.png", "picture"},
       {"output_validator/near.py",
        "import sys\nwanted = {{factor}} * int(open(sys.argv[1]).read())\n"
        "exit(42 if abs(int(input()) - wanted) <= int(sys.argv[4]) else 43)\n"}});
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_THAT(scratch.read("problems/twice/problem.yaml"), HasSubstr("time: 1500ms"));
  EXPECT_THAT(scratch.read("problems/twice/statement.en.md"), HasSubstr("Multiply by 2."));
  EXPECT_EQ(scratch.read("problems/twice/graph.png"), "picture");
  EXPECT_EQ(scoreOf("2 * n + 1"), 10);
  EXPECT_EQ(scoreOf("2 * n + 2"), 0);
}

TEST_F(Import, ScoresGroupsAndTheirRequirements) {
  add({{"problem.yaml", modern + "type: scoring\n"},
       {"data/secret/a/test_group.yaml", "max_score: 40"},
       {"data/secret/b/test_group.yaml",
        "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a"}});
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_EQ(scoreWhenWrongOn(1), 100);
  EXPECT_EQ(scoreWhenWrongOn(2), 0);
  EXPECT_EQ(scoreWhenWrongOn(3), 70);
}

TEST_F(Import, ScoresGroupsAsTheDraftsWriteThem) {
  add({{"problem.yaml", modern + "type: scoring\n"},
       {"data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}"},
       {"data/secret/b/testdata.yaml", "scoring: {score: 70, aggregation: min}"}});
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_EQ(scoreWhenWrongOn(3), 30);
}

TEST_F(Import, ScoresLegacySubtasks) {
  add({{"problem.yaml", "type: scoring\n"},
       {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"},
       {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"},
       {"data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 30"},
       {"data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70"}});
  ASSERT_THAT(import(), exitsWith(0));
  EXPECT_EQ(scoreWhenWrongOn(2), 70);
  EXPECT_EQ(scoreWhenWrongOn(3), 30);
}

TEST_F(Import, ReadsArchivesWithOrWithoutAFolderAndTheirLinks) {
  std::filesystem::create_directory_symlink("a", scratch / "twice/data/secret/c");
  ASSERT_THAT(run({"sh", "-c", "zip -qry one.kpp twice && cd twice && zip -qry ../two.zip ."},
                  scratch.path()),
              exitsWith(0));
  for (const auto* package : {"one.kpp", "two.zip", "twice/"}) {
    ASSERT_THAT(import(package), exitsWith(0));
  }
  EXPECT_EQ(scratch.read("problems/one/data/secret/c/1.ans"), "4\n");
  EXPECT_EQ(filesUnder(scratch / "problems/one"), filesUnder(scratch / "problems/two"));
  EXPECT_EQ(filesUnder(scratch / "problems/one"), filesUnder(scratch / "problems/twice"));
}

TEST_F(Import, RefusesPathsAndLinksThatLeadOut) {
  scratch.write("outside.ans", "4\n");
  ASSERT_THAT(run({"zip", "-qr", "../out.zip", ".", "../outside.ans"}, scratch / "twice"),
              exitsWith(0));
  EXPECT_THAT(import("out.zip").err, HasSubstr("holds the unsafe path"));
  std::filesystem::create_symlink(scratch / "outside.ans", scratch / "twice/data/secret/9.ans");
  EXPECT_THAT(import().err, HasSubstr("9.ans is a link to nothing within the package"));
  EXPECT_FALSE(exists(scratch.path() / "problems"));
}

TEST_F(Import, RefusesWhatIsNoPackage) {
  scratch.write("text.zip", "not an archive");
  for (const auto* path : {"text.zip", "absent", "twice/data"}) {
    EXPECT_THAT(import(path), exitsWith(2)) << path;
  }
}

TEST_F(Import, WritesNothingIfNoAcceptedSolutionIsRight) {
  add({{"submissions/accepted/a.py", "print(0)"}});
  const auto refused = import();
  EXPECT_THAT(refused, exitsWith(3));
  EXPECT_THAT(refused.err, HasSubstr("submissions/accepted/a.py gets wrong-answer"));
  EXPECT_FALSE(exists(scratch.path() / "problems"));
}

TEST_F(Import, RefusesWhatWouldBeGradedWrongly) {
  const std::vector<std::pair<std::string, PackageFiles>> packages{
      {"interactive", {{"problem.yaml", "validation: custom interactive"}}},
      {"multi-pass", {{"problem.yaml", modern + "type: [pass-fail, multi-pass]"}}},
      {"submit-answer", {{"problem.yaml", modern + "type: submit-answer"}}},
      {"how good", {{"problem.yaml", "type: scoring\nvalidation: custom score"}}},
      {"partial scores",
       {{"problem.yaml", modern + "type: scoring"}, {"output_validator/v.py", "'score.txt'"}}},
      {"grader program",
       {{"problem.yaml", "type: scoring"}, {"data/testdata.yaml", "grading: custom"}}},
      {"not a sum",
       {{"problem.yaml", "type: scoring"}, {"data/testdata.yaml", "grader_flags: max"}}},
      {"2025-09 formats", {{"problem.yaml", "problem_format_version: 2031-01"}}},
      {"include/", {{"include/cpp/main.cpp", ""}}},
      {"files or arguments", {{"data/secret/a/1.yaml", "args: [x]"}}},
      {"files or arguments", {{"data/secret/a/1.files/words.txt", ""}}},
      {"another way", {{"data/secret/b/testdata.yaml", "output_validator_flags: case_sensitive"}}},
      {"'fuzzy'", {{"problem.yaml", "validator_flags: fuzzy"}}},
      {"has none", {{"problem.yaml", "validation: custom"}}},
      {"script", {{"problem.yaml", modern}, {"output_validator/run", ""}}},
      {"9.ans is missing", {{"data/secret/9.in", "9\n"}}},
  };
  scratch.copy(scratch / "twice", "plain");
  for (const auto& [reason, files] : packages) {
    std::filesystem::remove_all(scratch / "twice");
    scratch.copy(scratch / "plain", "twice");
    add(files);
    const auto refused = import();
    EXPECT_THAT(refused, exitsWith(2)) << reason;
    EXPECT_THAT(refused.err, HasSubstr(reason));
    ASSERT_FALSE(exists(scratch.path() / "problems"));
  }
}

}  // namespace
}  // namespace grader::test
