#include "grader/kinds/turing/replay.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

std::optional<std::string> replayFor(const Grade& grade) {
  return recordReplay(grade.evidence.sources.at(0), grade.evidence.counterexample.value(), 100'000);
}

TEST(Replay, RecordsEachStepAndTheHalt) {
  EXPECT_EQ(replayFor(gappedGrade()),
            R"({"actions":[["0",2,"2",1],["0",3," ",1],["SKIP",4,"X",0],["END",0,"",0]],)"
            R"("parts":[{"first":0,"frames":[0,0,0,1,2,3],"head":0,"step":0,"tape":"111"}]})");
}

TEST(Replay, KeepsBothEndsOfALongRun) {
  auto grade = gappedGrade();
  grade.evidence.counterexample = {.input = std::string(1500, '1'),
                                   .got = std::string(1500, '2') + " X"};
  const auto parts = nlohmann::json::parse(replayFor(grade).value())["parts"];
  ASSERT_EQ(parts.size(), 2);
  EXPECT_EQ(parts[0]["frames"].size(), 501);
  EXPECT_EQ(parts[1]["frames"].size(), 501);
  EXPECT_EQ(parts[1]["step"], 1002);
  EXPECT_EQ(parts[1]["head"], 1002);
}

TEST(Replay, KeepsTheStartOfARunThatNeverEnds) {
  auto grade = gappedGrade();
  grade.evidence.sources[0].text = "(0,[1-],0,1,>)";
  grade.evidence.counterexample = {.input = "1", .verdict = Verdict::StepLimit};
  const auto parts = nlohmann::json::parse(replayFor(grade).value())["parts"];
  ASSERT_EQ(parts.size(), 1);
  EXPECT_EQ(parts[0]["frames"].size(), 501);
}

TEST(Replay, IsLeftOutUnlessItIsTheRunThatWasGraded) {
  auto cut = gappedGrade();
  cut.evidence.sources[0].cut = true;
  EXPECT_EQ(replayFor(cut), std::nullopt);
  auto otherAnswer = gappedGrade();
  otherAnswer.evidence.counterexample.value().got = "2";
  EXPECT_EQ(replayFor(otherAnswer), std::nullopt);
  auto broken = gappedGrade();
  broken.evidence.sources[0].text = "(";
  EXPECT_EQ(replayFor(broken), std::nullopt);
}

}  // namespace
}  // namespace grader::test
