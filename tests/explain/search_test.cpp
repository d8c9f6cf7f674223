#include "grader/explain/repair/search.hpp"

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/explain/repair/pointer.hpp"
#include "grader/languages/toolchain.hpp"
#include "tests/run/fakes.hpp"

// A solution here lists the letters that it gets wrong, a line each. An edit drops one line.
namespace grader::test {
namespace {

class LineDropper : public Editor {
 public:
  LineDropper(const Subject& subject, std::string replacement)
      : count_(lines(subject.solution.files[0].bytes).size()),
        replacement_(std::move(replacement)) {}

  std::vector<Candidate> candidates() override {
    std::vector<Candidate> all;
    for (std::size_t line = 1; line <= count_; ++line) {
      all.push_back({"s", line, replacement_, EditKind::Statement});
    }
    return all;
  }
  std::vector<Candidate> candidatesFor(const Diagnostic& error) override {
    return {{"s", error.place.line, replacement_, EditKind::Punctuation}};
  }
  std::optional<Rehearsal> rehearse(const Candidate& /*candidate*/) override {
    return std::nullopt;
  }
  std::chrono::microseconds costOfStart() const override { return {}; }
  std::chrono::microseconds costOfBuild() const override { return Duration(100); }

 private:
  std::size_t count_;
  std::string replacement_;
};

class RuleBreaker : public FakeRunner {
 public:
  using FakeRunner::FakeRunner;
  Observations observations() const override { return {.brokenRules = {{}}}; }
};

class RepairSearch : public testing::Test {
 protected:
  /// `!` does not compile, `?` breaks a rule, and `=` makes all right.
  std::unique_ptr<Runner> runnerOf(const Solution& solution) {
    ++builds;
    const auto text = isFlaky && builds > 1 ? "" : solution.files[0].bytes;
    if (contains(text, "!")) {
      const std::size_t line = 1 + std::ranges::count(text.substr(0, text.find('!')), '\n');
      throw CompileError(Message("no"), {"s", line});
    }
    if (contains(text, "?")) {
      return std::make_unique<RuleBreaker>(wrongOn(text));
    }
    return std::make_unique<FakeRunner>(wrongOn(contains(text, "=") ? "" : text));
  }

  /// The lines of the repair.
  std::vector<std::size_t> repair(const std::string& text, const std::string& replacement = "") {
    room.problem.builtin = reference;
    const CheckedSuite suite(room.problem, {groupOf("all", 1, {"a", "b", "c", "d"})}, reference);
    const RunnerFactory runners = [&](const Problem& /*problem*/, const Solution& solution) {
      return runnerOf(solution);
    };
    const Subject subject{suite, {{{"s", text}}}, runners, toolchain};
    const auto evidence = Tester{runners}.test(suite, subject.solution, Feedback::Full);
    const auto test =
        groupOf("", 1, {evidence.counterexample.value_or(FailedCase()).input}).cases[0];
    const auto symptom =
        evidence.error
            ? Symptom(*evidence.error)
            : Failure{test, {Verdict::WrongAnswer, "wrong", {}, 0, "", answerIndex(test.checks)}};
    const auto [found, isBeyond] =
        findRepair(subject, evidence, symptom, {}, {[&](const Subject& changed) {
                     return std::make_unique<LineDropper>(changed, replacement);
                   }});
    isBeyondRepair = isBeyond;
    std::vector<std::size_t> changed;
    if (found) {
      why = suspectOf(*found, std::nullopt).value_or(Suspect()).why.text();
      std::ranges::transform(found->draft.edits(), std::back_inserter(changed), &Edit::line);
    }
    return changed;
  }

  EchoClass room;
  sandbox::Sandbox sandbox{{}};
  Toolchain toolchain{sandbox};
  const Reference* reference = &room.reference;
  std::size_t builds = 0;
  bool isFlaky = false;  ///< It is right from its second build on.
  std::string why;
  bool isBeyondRepair = false;
};

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(RepairSearch, FindsOneEditOrTwoButNotThree) {
  EXPECT_THAT(repair("1\nb\n2\n"), ElementsAre(2));
  EXPECT_THAT(repair("c\n1\na\n"), ElementsAre(3, 1));
  EXPECT_EQ(why, "small changes to this line and to line 1 make every case pass");
  EXPECT_THAT(repair("a\nb\nc\n"), IsEmpty());
}

TEST_F(RepairSearch, GoesOnAfterACompileError) {
  EXPECT_THAT(repair("1\n!\n"), ElementsAre(2));
  EXPECT_THAT(repair("!\n1\n!\n"), ElementsAre(1, 3));
  EXPECT_THAT(repair("d\n!\n"), ElementsAre(2, 1));
}

TEST_F(RepairSearch, DropsWhatOtherInputsOrTheRulesRefute) {
  EXPECT_THAT(repair("a\n", "z"), ElementsAre(1));
  EXPECT_THAT(repair("a\n", "y"), IsEmpty());
  EXPECT_THAT(repair("a\n", "?"), IsEmpty());
  EXPECT_FALSE(isBeyondRepair);
}

TEST_F(RepairSearch, GivesNoneForASolutionThatFailedByChance) {
  isFlaky = true;
  EXPECT_THAT(repair("1\na\n"), IsEmpty());
}

TEST_F(RepairSearch, DoesNotPointWhereEditsOnOtherLinesPassToo) {
  reference = nullptr;
  EXPECT_THAT(repair("1\na\n2\n3\n"), ElementsAre(2));
  EXPECT_THAT(why, testing::HasSubstr("every case pass"));
  EXPECT_THAT(repair("1\na\n2\n3\n", "="), ElementsAre(1));
  EXPECT_EQ(why, "");
}

TEST_F(RepairSearch, StopsWhenItsWorkIsCounted) {
  EXPECT_THAT(repair(std::string(200, '\n') + "a\n"), IsEmpty());
  EXPECT_THAT(builds, testing::AllOf(testing::Gt(10), testing::Lt(100)));
  EXPECT_TRUE(isBeyondRepair);
}

class RepairPointer : public testing::Test {
 protected:
  Suspect suspect() const { return suspectOf(repaired, quick).value_or(Suspect()); }

  Solution original{{{"s", "one\ntwo\n"}}};
  Repaired repaired{.draft = Draft(original).with({"s", 2, "2"}), .casesMended = 3};
  std::optional<Suspect> quick;
};

TEST_F(RepairPointer, ReplacesTheQuickSuspectUnlessItAgreesOrTheEditIsRare) {
  quick = {"s", 2, Message("quick")};
  EXPECT_EQ(suspect().why.text(), "quick");
  quick = {"s", 1, Message("quick")};
  EXPECT_EQ(suspect().line, 2);
  repaired.likelihood = 0.05;
  EXPECT_EQ(suspect().line, 1);
}

TEST_F(RepairPointer, IsWithheldIfOtherLinesDoAsWellAndNoOtherInputsBearItOut) {
  repaired.shareOfLine = 0.55;
  EXPECT_EQ(suspect().line, 0);
  repaired.holdsOnOtherInputs = true;
  EXPECT_EQ(suspect().line, 2);
}

TEST_F(RepairPointer, OutweighsALesserRivalOnlyAsAUsualEditThatMendsSeveralCases) {
  repaired.shareOfLine = 0.8;
  EXPECT_EQ(suspect().line, 2);
  repaired.casesMended = 1;
  EXPECT_EQ(suspect().line, 0);
  repaired.casesMended = 3;
  repaired.likelihood = 0.2;
  EXPECT_EQ(suspect().line, 0);
  repaired.shareOfLine = 1;
  EXPECT_EQ(suspect().line, 2);
}

TEST_F(RepairPointer, IsWithheldForARareEditThatMendsOneCaseOrAnUnusualPair) {
  repaired.likelihood = 0.05;
  EXPECT_EQ(suspect().line, 2);
  repaired.casesMended = 1;
  EXPECT_EQ(suspect().line, 0);
  repaired.likelihood = 0.2;
  EXPECT_EQ(suspect().line, 2);
  repaired.isInSteps = true;
  EXPECT_EQ(suspect().line, 0);
}

}  // namespace
}  // namespace grader::test
