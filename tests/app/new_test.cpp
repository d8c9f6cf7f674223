#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

class NewProblem : public testing::TestWithParam<const char*> {};

TEST_P(NewProblem, PassesVerifyBeforeAndAfterGenerating) {
  const Scratch scratch;
  ASSERT_THAT(runGrader({"new", "mine", "--kind", GetParam()}, scratch), exitsWith(0));
  EXPECT_THAT(scratch.read("problems/mine/problem.yaml"),
              HasSubstr(std::string("kind: ") + GetParam()));
  const auto verified = runGrader({"verify"}, scratch);
  EXPECT_THAT(verified, exitsWith(0));
  EXPECT_THAT(verified.out, AllOf(HasSubstr("accepted/"), HasSubstr("wrong/"),
                                  HasSubstr("mutants killed"), Not(HasSubstr("note"))));

  EXPECT_THAT(runGrader({"generate"}, scratch).out, HasSubstr("wrote"));
  EXPECT_THAT(runGrader({"verify"}, scratch), exitsWith(0));
}

INSTANTIATE_TEST_SUITE_P(Kinds, NewProblem, testing::Values("program", "function", "turing"));

TEST(New, NeverOverwrites) {
  const Scratch scratch;
  scratch.write("problems/mine/notes.txt", "mine");
  const auto refused = runGrader({"new", "mine"}, scratch);
  EXPECT_THAT(refused, exitsWith(2));
  EXPECT_EQ(refused.err, "error: problems/mine: already exists, and is left as it is\n");
  EXPECT_THAT(filesUnder(scratch.path()), ElementsAre("problems/mine/notes.txt"));
}

TEST(New, RefusesWhatCannotBeAnId) {
  const Scratch scratch;
  for (const auto* id : {"", "..", "../out", "a/b", ".hidden", "a,b", "two words", "a\nb"}) {
    EXPECT_THAT(runGrader({"new", id}, scratch), exitsWith(2)) << id;
  }
  EXPECT_TRUE(is_empty(scratch.path()));
}

TEST(New, SaysOnceThatTheTwelveAreHiddenAndHowToKeepThem) {
  const Scratch scratch;
  EXPECT_EQ(runGrader({"new", "a", "--problems", "week-1"}, scratch).err, "");
  const auto note = runGrader({"new", "b"}, scratch).err;
  ASSERT_THAT(note, AllOf(HasSubstr("in place of the"), HasSubstr("cp -")));
  EXPECT_EQ(runGrader({"new", "c"}, scratch).err, "");

  ASSERT_THAT(run({"sh", "-c", note.substr(note.find("cp -"))}, scratch.path()), exitsWith(0));
  EXPECT_THAT(runGrader({"list"}, scratch).out, AllOf(HasSubstr("scopa"), HasSubstr("Sum of")));
}

}  // namespace
}  // namespace grader::test
