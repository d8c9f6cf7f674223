#include "grader/mark/mark.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

#include "grader/model/result.hpp"
#include "tests/run/fakes.hpp"

namespace grader::test {
namespace {

/// Groups worth 2, 3 and 5 points.
EchoClass threeGroups() {
  return {.groups = {groupOf("easy", 1, {"a", "b"}), groupOf("middle", 1.5, {"c", "d", "e"}),
                     groupOf("hard", 2.5, {"f", "g", "h", "i"})}};
}

std::vector<std::string> series(const std::string& prefix, int count) {
  std::vector<std::string> inputs(count, prefix);
  for (int i = 0; i < count; ++i) {
    inputs[i] += std::to_string(i);
  }
  return inputs;
}

Behaviour faultOn(char letter, Verdict verdict, Duration cost) {
  return [=](const std::string& input) {
    return input.front() == letter ? Attempt{.fault = Fault{.verdict = verdict, .cost = cost}}
                                   : answering(input);
  };
}

TEST(Score, ARightSolutionGetsAllThePointsUnderEachScoring) {
  for (const auto scoring : {Scoring::Groups, Scoring::Cases, Scoring::Contest}) {
    const auto grade = threeGroups().grade(wrongOn(""), scoring);
    EXPECT_EQ(grade.verdict, Verdict::Accepted);
    EXPECT_EQ(grade.score, 10);
    EXPECT_EQ(grade.evidence.passed, 9);
    EXPECT_FALSE(grade.evidence.counterexample);
  }
}

TEST(Score, OneFailedCaseCostsItsGroupItsShareOrEverything) {
  auto room = threeGroups();
  EXPECT_EQ(room.grade(wrongOn("f"), Scoring::Groups).score, 2 + 3);
  EXPECT_EQ(room.grade(wrongOn("f"), Scoring::Cases).score, 2 + 3 + 5 * 0.75);
  EXPECT_EQ(room.grade(wrongOn("f"), Scoring::Contest).score, 0);
}

TEST(Score, AGroupWithoutWeightDecidesTheVerdictAndTheContest) {
  EchoClass room{.groups = {groupOf("free", 0, {"a"}), groupOf("paid", 1, {"b"})}};
  EXPECT_EQ(room.grade(wrongOn("a")).verdict, Verdict::WrongAnswer);
  EXPECT_EQ(room.grade(wrongOn("a")).score, 10);
  EXPECT_EQ(room.grade(wrongOn("a"), Scoring::Contest).score, 0);
}

TEST(Score, IsRoundedOnceToTwoDecimalsWithHalvesUp) {
  EXPECT_EQ(rounded(1.005), 1.01);
  EXPECT_EQ(rounded(1.0049), 1);
  EchoClass room{
      .groups = {groupOf("a", 1, {"a"}), groupOf("b", 1, {"b"}), groupOf("c", 1, {"c"})}};
  EXPECT_EQ(room.grade(wrongOn("a")).score, 6.67);
  EXPECT_EQ(room.grade(wrongOn("")).score, 10);
}

TEST(Score, RoundingNeverGivesFullMarks) {
  EchoClass room{.groups = {groupOf("many", 1, series("a", 5000))}};
  room.groups[0].cases.push_back(groupOf("", 1, {"b"}).cases[0]);
  EXPECT_EQ(room.grade(wrongOn("b"), Scoring::Cases).score, 9.99);
}

TEST(Verdicts, AreThoseOfTheFirstFailureInTheSuite) {
  const auto grade = threeGroups().grade([](const std::string& input) {
    return input == "c" ? faultOn('c', Verdict::RuntimeError, {})(input) : wrongOn("fg")(input);
  });
  EXPECT_EQ(grade.verdict, Verdict::RuntimeError);
  EXPECT_EQ(grade.evidence.passed, 6);
  EXPECT_EQ(grade.evidence.total, 9);
}

TEST(Verdicts, WhiteSpaceCountsOnATapeButNotInAProgramsOutput) {
  EchoClass room{.groups = {groupOf("g", 1, {"1 2"})}};
  EXPECT_EQ(room.grade(wrongOn("1", " 1\r\n2\n")).verdict, Verdict::Accepted);
  EXPECT_EQ(room.grade(wrongOn("1", "12")).verdict, Verdict::WrongAnswer);
  room.problem.kind = kindNamed("turing");
  EXPECT_EQ(room.grade(wrongOn("1", "1  2")).verdict, Verdict::WrongAnswer);
}

TEST(Verdicts, TheCheckerMayAcceptAnotherAnswer) {
  EXPECT_EQ(threeGroups().grade(wrongOn("abc", "ditto")).verdict, Verdict::Accepted);
}

TEST(Verdicts, ACompileErrorIsAZeroButAFaultOfOursHasNoScore) {
  auto room = threeGroups();
  const CheckedSuite suite(room.problem, room.groups, nullptr);
  const auto gradeIfThrown = [&](const auto& error) {
    const Tester tester{[&](auto&&...) -> std::unique_ptr<Runner> {
      std::rethrow_exception(std::make_exception_ptr(error));
    }};
    return gradeOf(tester.test(suite, room.solutionThat(wrongOn("")), Feedback::Full),
                   summaryOf(suite), Scoring::Groups);
  };
  const auto theirs = gradeIfThrown(CompileError(Message("expected ';'")));
  EXPECT_EQ(theirs.verdict, Verdict::CompileError);
  EXPECT_EQ(theirs.score, 0);
  const auto ours = gradeIfThrown(std::runtime_error("no compiler"));
  EXPECT_EQ(ours.verdict, Verdict::NotGraded);
  EXPECT_EQ(ours.score, std::nullopt);
  EXPECT_EQ(ours.evidence.error.value().message.text(), "no compiler");
}

TEST(Verdicts, AFaultOfOursLeavesOneStudentWithoutATotalAndTheOthersGraded) {
  const Behaviour breaksLate = [](const std::string& input) {
    return input == "i" ? throw std::runtime_error("the box broke") : answering(input);
  };
  const auto students = threeGroups().gradeAll({breaksLate, wrongOn(""), {}}).students;
  EXPECT_EQ(students[0].problems.at("echo").verdict, Verdict::NotGraded);
  EXPECT_EQ(students[0].score, std::nullopt);
  EXPECT_EQ(students[1].score, 10);
  EXPECT_EQ(students[2].problems.at("echo").verdict, Verdict::Missing);
  EXPECT_EQ(students[2].score, 0);
}

TEST(Verdicts, NothingIsEarnedWithoutEvidence) {
  auto room = threeGroups();
  const auto problem = summaryOf({room.problem, room.groups, nullptr});
  auto unseen = room.grade(wrongOn("")).evidence;
  --unseen.passed;
  for (const auto& evidence : {Evidence(), Evidence{.stage = Stage::Run}, unseen}) {
    const auto grade = gradeOf(evidence, problem, Scoring::Cases);
    EXPECT_EQ(grade.verdict, Verdict::NotGraded);
    EXPECT_EQ(grade.score, std::nullopt);
  }
}

TEST(Score, PointsForOwnTestsNeedEvidenceToo) {
  auto room = threeGroups();
  const auto evidence = room.grade(wrongOn("")).evidence;
  room.problem.ownTestsPoints = 2;
  EXPECT_EQ(
      gradeOf(evidence, summaryOf({room.problem, room.groups, nullptr}), Scoring::Groups).score, 8);
}

TEST(Marks, AreSetChangedAndTakenBackWithoutLosingTheAutomaticOne) {
  const Behaviour breaks = [](const std::string& /*input*/) -> Attempt {
    throw std::runtime_error("the box broke");
  };
  auto results = threeGroups().gradeAll({wrongOn("f"), breaks});
  for (const double score : {7, 8}) {
    const Marks manual{{"s0", {{"echo", {.score = score, .reason = "close"}}}},
                       {"s1", {{"echo", {.score = 1, .reason = "by eye"}}}}};
    mark(results, manual);
    EXPECT_EQ(results.students[0].score, score);
    EXPECT_EQ(results.students[0].problems.at("echo").automaticScore, 5);
    EXPECT_EQ(results.students[1].score, 1);
    EXPECT_EQ(marksIn(results), manual);
  }
  mark(results, {});
  EXPECT_EQ(results.students[0].score, 5);
  EXPECT_EQ(results.students[1].score, std::nullopt);
  EXPECT_EQ(marksIn(results), Marks());
}

TEST(CasesNotRun, ASolutionThatKeepsHangingStillEarnsTheGroupsItPasses) {
  EchoClass room{
      .groups = {groupOf("hangs", 1, series("a", 1000)), groupOf("fine", 1, series("b", 100))}};
  for (const auto scoring : {Scoring::Groups, Scoring::Cases}) {
    std::size_t runs = 0;
    const auto grade = room.grade(
        [&](const std::string& input) {
          ++runs;
          return faultOn('a', Verdict::TimeLimit, Duration(1000))(input);
        },
        scoring, Feedback::ScoreOnly);
    EXPECT_EQ(grade.verdict, Verdict::TimeLimit);
    EXPECT_EQ(grade.score, 5);
    EXPECT_LE(runs, 100 + 10);
    EXPECT_EQ(grade.evidence.notRun, grade.evidence.total - runs);
  }
}

TEST(CasesNotRun, ScoringByCasesGoesOnThroughAGroupThatPartlyPasses) {
  EchoClass room{.groups = {groupOf("mixed", 1, series("a", 30))}};
  std::ranges::copy(groupOf("", 1, series("b", 10)).cases,
                    std::back_inserter(room.groups[0].cases));
  const auto grade = room.grade(faultOn('a', Verdict::TimeLimit, Duration(1000)), Scoring::Cases);
  EXPECT_EQ(grade.evidence.notRun, 0);
  EXPECT_EQ(grade.score, 2.5);
}

TEST(CasesNotRun, CheapFailuresAreAllRunAndFewAreKept) {
  EchoClass room{.groups = {groupOf("g", 1, series("a", 1000))}};
  const auto grade = room.grade(wrongOn("a"));
  EXPECT_EQ(grade.evidence.notRun, 0);
  EXPECT_EQ(grade.evidence.failures.at(0).input, "a0");
  EXPECT_LE(grade.evidence.failures.size(), 10);
}

}  // namespace
}  // namespace grader::test
