#include "grader/model/checks.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

namespace grader {
namespace {

const std::vector<Check> exitAndOutput{
    {"exit code", "0", Verdict::RuntimeError, "exited with code {}", Match::Equal},
    {"stdout", "42"}};

Judgement judged(Attempt attempt, const std::vector<Check>& checks = exitAndOutput) {
  return judge(checks, attempt, [](const Check& /*check*/, std::string_view answer) {
    return Assessment{answer == "42", "a comment"};
  });
}

TEST(Checks, NothingHasPassedUntilItIsJudged) {
  EXPECT_EQ(Judgement().verdict, Verdict::NotGraded);
  EXPECT_FALSE(Judgement().passed());
}

TEST(Checks, ACasePassesWhenEachHolds) {
  EXPECT_TRUE(judged({{{"stdout", "42"}, {"exit code", "0"}}}).passed());
  const auto wrong = judged({{{"stdout", "41"}, {"exit code", "0"}}});
  EXPECT_EQ(wrong.verdict, Verdict::WrongAnswer);
  EXPECT_EQ(wrong.answer, "41");
  EXPECT_EQ(wrong.comment, "a comment");
}

TEST(Checks, ARightAnswerDoesNotMakeUpForAnotherCheck) {
  const auto judgement = judged({.outputs = {{"stdout", "42"}, {"exit code", "3"}}, .log = "oops"});
  EXPECT_EQ(judgement.verdict, Verdict::RuntimeError);
  EXPECT_EQ(judgement.answer, "42");
  EXPECT_EQ(judgement.fault.value().cause.text(), "exited with code 3");
  EXPECT_EQ(judgement.fault.value().log, "oops");
}

TEST(Checks, AFaultOutranksWhatWasPrinted) {
  EXPECT_EQ(judged({{{"stdout", "42"}}, Fault{Verdict::TimeLimit}}).verdict, Verdict::TimeLimit);
}

TEST(Checks, NoEvidenceIsOurFaultAndNeverAPass) {
  EXPECT_THROW(judged({{{"stdout", "42"}}}), std::logic_error);
  EXPECT_THROW(judged({{{"exit code", "0"}}}), std::logic_error);
  EXPECT_THROW(judged({{{"stdout", "42"}}}, {}), std::logic_error);
}

}  // namespace
}  // namespace grader
