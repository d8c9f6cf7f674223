#include <stdexcept>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/run/fakes.hpp"

namespace grader::test {
namespace {

using testing::ElementsAre;

EchoClass withOneCase(const std::string& input) {
  return {.groups = {groupOf("only", 1, {input})}};
}

TEST(Counterexample, IsShrunkBeyondTheSuite) {
  const auto grade = withOneCase("abcqdef").grade(wrongOn("q"));
  const auto example = grade.evidence.counterexample.value();
  EXPECT_EQ(example.input, "q");
  EXPECT_EQ(example.expected, "q");
  EXPECT_EQ(example.got, "wrong");
  EXPECT_EQ(example.group, "");
  EXPECT_EQ(grade.evidence.total, 1);
}

TEST(Counterexample, IsLookedForAmongSmallInputsWhenShrinkingIsStuck) {
  const auto fails = [](const std::string& input) { return input == "abcd" || input == "xy"; };
  EXPECT_EQ(withOneCase("abcd").grade(wrongWhen(fails)).evidence.counterexample.value().input,
            "xy");
}

TEST(Counterexample, OutsideTheSuiteCostsNothing) {
  const auto grade = withOneCase("abc").grade(wrongOn("x"));
  EXPECT_EQ(grade.verdict, Verdict::Accepted);
  EXPECT_EQ(grade.score, 10);
}

TEST(Counterexample, IsRunAgainBeforeItIsShown) {
  bool failedOnce = false;
  const auto fails = [&](const std::string& input) {
    return input == "abc" || (input == "ab" && !std::exchange(failedOnce, true));
  };
  EXPECT_EQ(withOneCase("abc").grade(wrongWhen(fails)).evidence.counterexample.value().input,
            "abc");
  EXPECT_TRUE(failedOnce);
}

TEST(Counterexample, ThatDoesNotRepeatEarnsAWarningAndLeavesTheScore) {
  bool failedOnce = false;
  const auto grade = withOneCase("abc").grade(
      wrongWhen([&](const std::string& /*input*/) { return !std::exchange(failedOnce, true); }));
  EXPECT_EQ(grade.score, 0);
  EXPECT_EQ(grade.evidence.warnings.size(), 1);
}

TEST(Counterexample, TroubleInTheSearchLeavesTheGrade) {
  const auto grade = withOneCase("abc").grade([](const std::string& input) {
    return input == "abc" ? answering("wrong") : throw std::runtime_error("the box broke");
  });
  EXPECT_EQ(grade.verdict, Verdict::WrongAnswer);
  EXPECT_EQ(grade.evidence.counterexample.value().input, "abc");
}

TEST(Counterexample, TheSearchIsBoundedWhenEachFailureIsCostly) {
  int hangs = 0;
  const auto grade = withOneCase(std::string(500, 'a')).grade([&](const std::string& /*input*/) {
    ++hangs;
    return Attempt{.fault = Fault{.verdict = Verdict::TimeLimit, .cost = Duration(1000)}};
  });
  EXPECT_LE(hangs, 12);
  EXPECT_EQ(grade.evidence.counterexample.value().input, "x");
}

TEST(Counterexample, ATesterInAHurryStopsAtTheFirstTimeOut) {
  int hangs = 0;
  EchoClass course{.groups = {groupOf("one", 1, {"aaa", "bbbb"}), groupOf("two", 1, {"cccc"})}};
  const auto solution = course.solutionThat([&](const std::string& /*input*/) {
    ++hangs;
    return Attempt{.fault = Fault{.verdict = Verdict::TimeLimit, .cost = Duration(1000)}};
  });
  auto tester = course.tester();
  tester.isHurried = true;
  const CheckedSuite suite(course.problem, course.groups, &course.reference);
  EXPECT_EQ(tester.test(suite, solution, Feedback::Full).counterexample.value().input, "aaa");
  EXPECT_EQ(hangs, 1);
}

TEST(Counterexample, AlwaysFailsAndNoSimplerInputDoes) {
  EXPECT_TRUE(rc::check([] {
    const auto size = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, 16));
    const auto start =
        *rc::gen::container<std::string>(size, rc::gen::elementOf(std::string("abcxy")));
    const auto salt = std::to_string(*rc::gen::arbitrary<int>());
    const auto fails = [&](const std::string& input) {
      return input == start || std::hash<std::string>()(input + salt) % 3 == 0;
    };
    auto room = withOneCase(start);
    const auto grade = room.grade(wrongWhen(fails));
    const auto found = grade.evidence.counterexample.value().input;
    RC_ASSERT(fails(found));
    RC_ASSERT(!room.reference.whyInvalid(found).has_value());
    RC_ASSERT(found.size() <= start.size());
    RC_ASSERT(std::ranges::none_of(room.reference.simplerInputs(found), fails));
    RC_ASSERT(room.grade(wrongWhen(fails)).evidence.counterexample.value().input == found);
    RC_ASSERT(room.grade(wrongWhen(fails), Scoring::Groups, Feedback::ScoreOnly).score.value() ==
              grade.score.value());
  }));
}

EchoClass withKnownMistakes(const std::map<std::string, Behaviour>& byHint) {
  EchoClass room{.groups = {groupOf("g", 1, {"a", "b", "c", "d"})}};
  for (const auto& [hint, behaviour] : byHint) {
    room.samples.wrong.push_back({hint, room.solutionThat(behaviour), hint});
  }
  return room;
}

std::vector<std::string> hintsIn(const Results& results) {
  std::vector<std::string> hints;
  hints.reserve(results.students.size());
  for (const auto& student : results.students) {
    hints.push_back(student.problems.at("echo").evidence.hint);
  }
  return hints;
}

TEST(Hints, NeedTheSameAnswersOnTheSameCases) {
  const auto results = withKnownMistakes({{"forgets a and b", wrongOn("ab")}})
                           .gradeAll({wrongOn("ab"), wrongOn("ab", "wrong\n"), wrongOn("a"),
                                      wrongOn("abc"), wrongOn("ab", "other"), wrongOn("")});
  EXPECT_THAT(hintsIn(results), ElementsAre("forgets a and b", "forgets a and b", "", "", "", ""));
}

TEST(Hints, AreWithheldWhenTwoKnownMistakesLookAlike) {
  auto room = withKnownMistakes({{"one", wrongOn("a")}, {"another", wrongOn("a")}});
  EXPECT_THAT(hintsIn(room.gradeAll({wrongOn("a")})), ElementsAre(""));
}

TEST(Hints, AreWithheldFromASolutionThatCrashesOnEverything) {
  const Behaviour crashes = [](const std::string& /*input*/) {
    return Attempt{.fault = Fault{Verdict::RuntimeError}};
  };
  auto room = withKnownMistakes({{"divides by zero", crashes}, {"forgets a", wrongOn("a")}});
  EXPECT_THAT(hintsIn(room.gradeAll({crashes, wrongOn("a")})), ElementsAre("", "forgets a"));
}

TEST(Mistakes, StudentsWhoFailAlikeAreGroupedMostCommonFirstWithAnyNumberOfJobs) {
  for (const unsigned jobs : {1, 4}) {
    const auto results =
        withKnownMistakes({{"forgets b", wrongOn("b")}})
            .gradeAll({wrongOn("a"), wrongOn("b"), wrongOn(""), {}, wrongOn("b")}, jobs);
    const auto& mistakes = results.problems.at(0).mistakes;
    ASSERT_EQ(mistakes.size(), 2);
    EXPECT_THAT(mistakes[0].students, ElementsAre("s1", "s4"));
    EXPECT_EQ(mistakes[0].hint, "forgets b");
    EXPECT_EQ(mistakes[0].counterexample.value().input, "b");
    EXPECT_THAT(mistakes[1].students, ElementsAre("s0"));
  }
}

}  // namespace
}  // namespace grader::test
