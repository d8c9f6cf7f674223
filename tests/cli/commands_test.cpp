#include <filesystem>

#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

TEST_F(Cli, HelpHasExamplesForEveryCommand) {
  const auto help = grader(0, {"--help"}).out;
  for (const std::string command :
       {"grade", "check", "generate", "answer", "verify", "list", "tm"}) {
    EXPECT_THAT(help, HasSubstr("\n  " + command + " "));
    EXPECT_THAT(grader(0, {command, "--help"}).out, HasSubstr("Examples:\n  grader " + command));
  }
}

TEST_F(Cli, BadUsageExitsWithTwoAndSaysWhyOnStderr) {
  folder.write("class/ada/dadi.tm", "");
  const std::vector<std::vector<std::string>> mistakes{
      {},
      {"mark"},
      {"grade"},
      {"grade", "nowhere"},
      {"grade", "class", "--scoring", "best"},
      {"grade", "class", "--jobs", "0"},
      {"grade", "class", "--only", "chess"},
      {"check", "dadi", "nowhere.tm"},
      {"list", "--problems", "nowhere"},
      {"generate", "dadi", "--check", "--seed", "-1"},
      {"tm", "run", "nowhere.tm", "1"},
      {"tm", "run", "class/ada/dadi.tm", "1", "--max-steps", "-1"}};
  for (const auto& arguments : mistakes) {
    const auto finished = grader(2, arguments);
    EXPECT_EQ(finished.out, "");
    EXPECT_NE(finished.err, "");
  }
}

TEST_F(Cli, ListShowsTheTwelveUnlessThereIsAFolderOfProblems) {
  const auto twelve = grader(0, {"list"}).out;
  for (const auto& problem : std::filesystem::directory_iterator(inRepository("problems"))) {
    EXPECT_THAT(twelve, HasSubstr(problem.path().filename()));
  }
  copyProblem("morra-cinese");
  EXPECT_THAT(grader(0, {"list"}).out, AllOf(HasSubstr("morra-cinese"), Not(HasSubstr("scopa"))));
  EXPECT_EQ(grader(0, {"list", "--problems", inRepository("problems")}).out, twelve);
}

TEST_F(Cli, AnswerPrintsWhatTheReferenceSays) {
  EXPECT_EQ(grader(0, {"answer", "dadi", "99999999999999999999/2/422"}).out,
            "199999999999999999998\n");
  EXPECT_EQ(grader(0, {"answer", "es1", "cf"}).out, "2\n");
  EXPECT_EQ(grader(0, {"answer", "scopa", "4/4"}).out, "\n");
  EXPECT_EQ(grader(0, {"answer", "dice-421", "321 421 654"}).out, "421 654 321\n");
  EXPECT_EQ(grader(0, {"answer", "mastermind", "contaBall([1,2,4,4], [4,4,3,3])"}).out, "2\n");
}

TEST_F(Cli, AnswerRefusesAnInvalidInputAndSaysWhy) {
  EXPECT_THAT(grader(2, {"answer", "dadi", "07/1/111"}).err,
              AllOf(HasSubstr("'07/1/111' is not valid"), HasSubstr("stake")));
  EXPECT_THAT(grader(2, {"answer", "daddi", "7/1/111"}).err, HasSubstr("did you mean 'dadi'?"));
}

TEST_F(Cli, CheckPassesARightSolution) {
  EXPECT_THAT(grader(0, {"check", "dadi", inRepository("submissions/ada-esempio/dadi.tm")}).out,
              HasSubstr("15"));
}

TEST_F(Cli, CheckShowsTheSmallestFailureAndNamesTheMistake) {
  EXPECT_THAT(grader(1, {"check", "dadi", inRepository("submissions/bruno-fittizio/es7.tm")}).out,
              AllOf(HasSubstr("7/1/111"), HasSubstr(" 21\n"), HasSubstr(" 11\n"),
                    HasSubstr("never carries more than one")));
}

TEST_F(Cli, CheckExplainsEachKindOfTuringFailure) {
  const auto feedback = [&](const std::string& problem, const std::string& student) {
    return grader(1, {"check", problem, inRepository("submissions") / student / (problem + ".tm")})
        .out;
  };
  EXPECT_THAT(feedback("pari-e-dispari", "elena-ipotetica"),
              AllOf(HasSubstr("state PARI on symbol 5"), HasSubstr("pari-e-dispari.tm:6")));
  EXPECT_THAT(feedback("pari-e-dispari", "hugo-nessuno"), HasSubstr("not cleaned"));
  EXPECT_THAT(feedback("super-alan-bros", "gina-fantasia"), HasSubstr("gap inside the answer"));
  EXPECT_THAT(feedback("morra-cinese", "fabio-immaginario"), HasSubstr("blank tape for ever"));
  EXPECT_THAT(feedback("morra-cinese", "dario-finto"), HasSubstr("morra-cinese.tm:3:22"));
}

TEST_F(Cli, TmRunPrintsTheTapeAloneOnStdout) {
  folder.write("m.tm", "(0,a,0,a,>)(0,b,0,-,>)(0,c,0,c,>)(lost,a,0,a,>)");
  const auto finished = grader(0, {"tm", "run", "m.tm", "abc"});
  EXPECT_EQ(finished.out, "A C\n");
  EXPECT_THAT(finished.err, HasSubstr("no rule leads to state LOST"));
  EXPECT_EQ(grader(0, {"tm", "run", "m.tm", "abc", "--json"}).out,
            "{\"halted\": true, \"steps\": 3, \"tape\": \"A C\"}\n");
}

TEST_F(Cli, TmRunCountsAHaltOnTheLastStepAllowed) {
  folder.write("m.tm", "(0,a,0,b,>)");
  grader(0, {"tm", "run", "m.tm", "aaa", "--max-steps", "3"});
  const auto cut = grader(1, {"tm", "run", "m.tm", "aaa", "--max-steps", "2", "--json"});
  EXPECT_EQ(json::parse(cut.out), (json{{"halted", false}, {"steps", 2}, {"tape", "BBA"}}));
}

TEST_F(Cli, TmRunTakesAnyTape) {
  folder.write("m.tm", "(0,\\-,0,+,>)");
  const auto tapeAfter = [&](const std::string& tape) {
    return json::parse(grader(0, {"tm", "run", "m.tm", "--json", "--", tape}).out).at("tape");
  };
  EXPECT_EQ(tapeAfter("-a-"), "+A-");
  EXPECT_EQ(tapeAfter("--json"), "++JSON");
  for (const auto* tape : {"", "\"\\", "[A,B]", "[]", "{}", "++", "È"}) {
    EXPECT_EQ(tapeAfter(tape), tape);
  }
}

TEST_F(Cli, TmRunTakesTheDoubleDashAfterItsOptionsOrItsFile) {
  folder.write("m.tm", "(0,\\-,0,+,>)");
  EXPECT_EQ(grader(0, {"tm", "run", "m.tm", "--", "-a"}).out, "+A\n");
  EXPECT_EQ(grader(0, {"tm", "run", "--max-steps", "5", "--", "m.tm", "-a"}).out, "+A\n");
}

TEST_F(Cli, TmRunReportsASyntaxError) {
  folder.write("m.tm", "\n(0,a,1,b)");
  EXPECT_EQ(grader(1, {"tm", "run", "m.tm", "a"}).err,
            "m.tm:2:9: expected ',' after the symbol to write\n  (0,a,1,b)\n          ^\n");
  const auto error = json::parse(grader(1, {"tm", "run", "m.tm", "a", "--json"}).out);
  EXPECT_EQ(error.at("error_line"), 2);
  EXPECT_EQ(error.at("error"), "expected ',' after the symbol to write");
}

TEST_F(Cli, TmRunTracesEachStepAndKeepsItsJsonWhole) {
  folder.write("m.tm", "(0,a,next,x,>)\n(next,b,end,y,>)");
  EXPECT_THAT(grader(0, {"tm", "run", "m.tm", "ab", "--trace"}).out,
              AllOf(testing::ContainsRegex(R"(0 +\[A\]B +\(0, A, NEXT, X, >\) line 1)"),
                    testing::ContainsRegex(R"(NEXT +X\[B\] +\(NEXT, B, END, Y, >\) line 2)"),
                    testing::EndsWith("\nXY\n")));
  const auto both = grader(0, {"tm", "run", "m.tm", "ab", "--trace", "--json"});
  EXPECT_EQ(json::parse(both.out).at("tape"), "XY");
}

}  // namespace
}  // namespace grader::test
