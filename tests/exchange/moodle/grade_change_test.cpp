#include "grader/exchange/moodle/grade_change.hpp"

#include <gmock/gmock.h>

namespace grader::test {
namespace {

/// A student who submitted work that earns 24, and has nothing in Moodle yet.
class MoodleChange : public testing::Test {
 protected:
  using enum GradeChange::State;

  MoodleChange() {
    result.problems["dadi"].score = 12;
    result.receipt.revision = who.work.revision();
  }

  GradeChange change() const { return decideChange(result, who, offer, found, sent, options); }

  void expectHeld(const std::string& reason) const {
    EXPECT_EQ(change().state, Held);
    EXPECT_THAT(change().remark.text(), testing::HasSubstr(reason));
  }

  StudentResult result{.score = 12};
  Participant who{.work = {.isSubmitted = true, .text = "work"}};
  GradeOffer offer{"24", "<p>Dadi</p>", "page"};
  MoodleStanding found{.feedback = MoodleFeedback()};
  SentBefore sent;
  PushOptions options{.now = 1000};
};

TEST_F(MoodleChange, OverwritingNeverSendsWhatIsNotTheGradeOfThisWork) {
  options.overwrite = true;
  ASSERT_EQ(change().state, ToSend);
  found.isFixedInGradebook = true;
  expectHeld("locked or overridden");
  result.problems["dadi"].setFor = "digest";
  expectHeld("made on other work");
  who.work.text = "newer";
  expectHeld("the work has changed");
  who.work = {.attempt = 1};
  expectHeld("new attempt");
  result.score.reset();
  expectHeld("not graded");
}

TEST_F(MoodleChange, OnlyAGradeThatWeSentIsOursToChange) {
  found.grade.points = 0;
  expectHeld("your grade is kept; --overwrite would give 24");
  sent.grades = {"0"};
  EXPECT_EQ(change().state, ToSend);
  found.grade.points = 24;
  EXPECT_TRUE(change().isTeachersGrade);
  sent.whole = offer.digest();
  EXPECT_EQ(change().state, Unchanged);
  offer.page = "another page";
  EXPECT_EQ(change().state, ToSend);
}

TEST_F(MoodleChange, NobodyIsGradedOnUnsubmittedWorkWhileTheyHaveTime) {
  who.extension = 1000;
  EXPECT_EQ(change().state, ToSend);
  who.work = {};
  result.receipt.revision = who.work.revision();
  expectHeld("to hand in");
  who.extension = 999;
  EXPECT_EQ(change().state, ToSend);
  found.due = 2000;
  expectHeld("to hand in");
  result.problems["dadi"].mark = Mark{.score = 12};
  EXPECT_EQ(change().state, ToSend);
}

TEST_F(MoodleChange, TheTeachersCommentAndFilesAreKept) {
  const MoodleFile notes{"/", "notes.pdf"};
  const std::string picture = R"(<p><img src="@@PLUGINFILE@@/a.png"></p>)";
  found.feedback = {picture, 1, {{"/", "feedback.html"}, notes}};
  EXPECT_EQ(change().kept, (MoodleFeedback{picture, 1, {notes}}));
  options.overwrite = true;
  EXPECT_EQ(change().kept, (MoodleFeedback{"", 1, {notes}}));
  options.overwrite = false;
  sent.comments = {digestOfComment(picture)};
  EXPECT_EQ(change().kept.comment, "");
  found.feedback = {"<p><br></p>"};
  EXPECT_EQ(change().kept.comment, "");
}

TEST_F(MoodleChange, FeedbackThatMoodleHidesIsReplacedOnlyIfItIsAsWeLeftIt) {
  found.feedback.reset();
  EXPECT_EQ(change().state, ToSend);
  found.grade = {.changedAt = 5, .hasGrader = true};
  expectHeld("does not show");
  sent = {.grades = {"20"}, .changedAt = 5};
  EXPECT_EQ(change().state, ToSend);
  found.grade.changedAt = 6;
  expectHeld("does not show");
}

}  // namespace
}  // namespace grader::test
