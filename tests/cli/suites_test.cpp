#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

std::vector<std::string> turingProblems() {
  return {"morra-cinese",  "pari-e-dispari", "testa-o-croce", "baro",  "super-alan-bros",
          "sette-e-mezzo", "dadi",           "black-jack",    "scopa", "tris"};
}

std::string alwaysWriting(const std::string& answer) {
  std::string program = "(0,[^-],0,-,>)(0,-,w0,-,>)";
  for (std::size_t i = 0; i < answer.size(); ++i) {
    program += fmt::format("(w{},-,w{},{},>)", i, i + 1, answer[i]);
  }
  return program;
}

/// An answer that fits a whole group fits the group's first case.
std::set<std::string> firstAnswersOfGroups(const std::string& problem) {
  std::set<std::string> answers;
  for (const auto* file : {"tests.yaml", "generated.yaml"}) {
    const auto text = readFile(inRepository("problems") / problem / file);
    for (auto at = text.find("cases:"); at != std::string::npos; at = text.find("cases:", at + 1)) {
      const auto start = text.find('"', text.find("expect:", at)) + 1;
      answers.insert(text.substr(start, text.find('"', start) - start));
    }
  }
  return answers;
}

TEST_F(Cli, MachinesThatDoNothingOrAlwaysWriteTheSameScoreZero) {
  for (const auto& problem : turingProblems()) {
    folder.write("class/idle/" + problem + ".tm", "(never,a,never,a,>)");
    int count = 0;
    for (const auto& answer : firstAnswersOfGroups(problem)) {
      folder.write(fmt::format("class/constant-{}/{}.tm", count++, problem), alwaysWriting(answer));
    }
  }
  const auto results = gradeClass({"--only", joined(turingProblems(), ",")});
  for (const auto& student : results.at("students")) {
    EXPECT_EQ(student.at("score"), 0) << student.at("id");
  }
  for (const auto& problem : turingProblems()) {
    EXPECT_EQ(gradeIn(results, "idle", problem).at("verdict"), "wrong-answer") << problem;
    EXPECT_GT(gradeIn(results, "constant-0", problem).at("passed"), 0) << problem;
  }
}

TEST_F(Cli, RightMachinesNeedATenthOfTheStepsAtMost) {
  for (const auto& problem : turingProblems()) {
    const auto file = problem + ".tm";
    folder.copy(inRepository("problems") / problem / "solutions/accepted" / file,
                "class/ours/" + file);
    folder.copy(inRepository("submissions/ada-esempio") / file, "class/ada/" + file);
  }
  const auto results = gradeClass({"--only", joined(turingProblems(), ",")});
  for (const auto* student : {"ours", "ada"}) {
    EXPECT_EQ(studentIn(results, student).at("score"), 122);
    for (const auto& problem : turingProblems()) {
      EXPECT_LE(gradeIn(results, student, problem).at("steps"), 10'000) << problem;
    }
  }
}

TEST_F(Cli, ACounterexampleIsSmallEvenWhenTheSuitesCasesAreNot) {
  copyProblem("dadi");
  std::filesystem::remove(folder / "problems/dadi/generated.yaml");
  folder.write("problems/dadi/tests.yaml",
               "groups: [{name: g, cases: [{input: 123456789012/5/555}]}]");
  folder.copy(inRepository("submissions/bruno-fittizio/es7.tm"), "class/bruno/dadi.tm");
  const auto results = gradeClass();
  EXPECT_EQ(gradeIn(results, "bruno", "dadi").at("counterexample").at("input"), "7/1/111");
}

class SmallProblem : public Cli {
 protected:
  SmallProblem() { copyProblem("pari-e-dispari"); }

  static std::string path(const std::string& name) { return "problems/pari-e-dispari/" + name; }
  std::string generated() const { return folder.read(path("generated.yaml")); }
};

TEST_F(SmallProblem, GenerateWritesTheCommittedBytesAndLeavesTheTeachersFile) {
  const auto committed = generated();
  const auto teachers = "# mine\n" + folder.read(path("tests.yaml"));
  folder.write(path("tests.yaml"), teachers);
  std::filesystem::remove(folder / path("generated.yaml"));
  grader(0, {"generate"});
  EXPECT_TRUE(generated() == committed);
  EXPECT_EQ(folder.read(path("tests.yaml")), teachers);
}

TEST_F(Cli, ASeedGivesAFreshExamAndIsRemembered) {
  copyProblem("testa-o-croce");
  // Without a machine to mutate, generating is quick.
  std::filesystem::remove_all(folder / "problems/testa-o-croce/solutions");
  const auto casesFor = [&](const std::string& seed) {
    grader(0, {"generate", "testa-o-croce", "--seed", seed});
    const auto text = folder.read("problems/testa-o-croce/generated.yaml");
    return text.substr(text.find("groups:"));
  };
  const auto first = casesFor("2027");
  EXPECT_FALSE(casesFor("2028") == first);
  EXPECT_TRUE(casesFor("2027") == first);
  grader(0, {"generate", "--check"});
}

TEST_F(SmallProblem, GenerateCheckFailsOnAStaleFileAndWritesNothing) {
  const auto stale = generated() + "      - {input: \"11\", expect: \"P\"}\n";
  folder.write(path("generated.yaml"), stale);
  EXPECT_THAT(grader(1, {"generate", "--check"}).out, HasSubstr("stale"));
  EXPECT_TRUE(generated() == stale);
}

TEST_F(SmallProblem, VerifyPassesASoundSuiteAndCountsMutants) {
  EXPECT_THAT(grader(0, {"verify"}).out,
              AllOf(HasSubstr("mutants killed"), HasSubstr("not told apart")));
}

TEST_F(SmallProblem, VerifyFailsWhenAWrongSolutionPassesOrAnAcceptedOneFails) {
  folder.copy(folder / path("solutions/accepted/pari-e-dispari.tm"),
              path("solutions/wrong/fine.tm"));
  folder.write(path("solutions/accepted/bad.tm"), alwaysWriting("P"));
  EXPECT_THAT(grader(1, {"verify"}).out, AllOf(HasSubstr("wrong/fine.tm passes every case"),
                                               HasSubstr("accepted/bad.tm: wrong-answer")));
}

TEST_F(SmallProblem, VerifyFailsOnAWrongExpectOrAnInvalidInput) {
  folder.write(path("tests.yaml"), "groups: [{name: g, cases: [{input: 11, expect: D}]}]");
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("the reference says 'P'"));
  folder.write(path("tests.yaml"), "groups: [{name: g, cases: [{input: 17}]}]");
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("'17' is not valid"));
}

TEST_F(SmallProblem, VerifyFailsWhenMutantsSurviveAWeakSuite) {
  std::filesystem::remove(folder / path("generated.yaml"));
  std::filesystem::remove_all(folder / path("solutions/wrong"));
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("mutants pass the suite"));
}

TEST_F(SmallProblem, VerifyFailsWhenAnAcceptedSolutionHasNoRoomToSpare) {
  folder.write(path("problem.yaml"), replaced(folder.read(path("problem.yaml")), "100000", "2"));
  EXPECT_THAT(grader(1, {"verify"}).out, HasSubstr("more than half of the limit"));
}

}  // namespace
}  // namespace grader::test
