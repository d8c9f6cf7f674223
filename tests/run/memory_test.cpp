#include <gtest/gtest.h>

#include "tests/run/fakes.hpp"

namespace grader::test {
namespace {

class Remembering : public testing::Test, EvidenceMemory {
 protected:
  /// Whether testing it for this scoring ran any case.
  bool runs(const Behaviour& behaviour, Scoring scoring) {
    bool ran = false;
    auto tester = room_.tester(scoring);
    tester.memory = this;
    const auto solution = room_.solutionThat([&](const std::string& input) {
      ran = true;
      return behaviour(input);
    });
    tester.test({room_.problem, room_.groups, nullptr}, solution, Feedback::Full);
    return ran;
  }

 private:
  std::string keyOf(const CheckedSuite& /*suite*/, const Solution& /*solution*/) override {
    return "";
  }
  std::optional<Evidence> recall(const std::string& key) override {
    return kept_.contains(key) ? std::optional(kept_.at(key)) : std::nullopt;
  }
  void remember(const std::string& key, const Evidence& evidence) override {
    kept_[key] = evidence;
  }

  EchoClass room_{.groups = {groupOf("g", 1, {"a", "b", "c"})}};
  std::map<std::string, Evidence> kept_;
};

TEST_F(Remembering, AWholeRunServesEveryScoring) {
  EXPECT_TRUE(runs(wrongOn("a"), Scoring::Groups));
  EXPECT_FALSE(runs(wrongOn("a"), Scoring::Cases));
  EXPECT_FALSE(runs(wrongOn("a"), Scoring::Contest));
}

TEST_F(Remembering, CasesThatWereLeftOutAreRunOnceTheyCanEarnPoints) {
  const Behaviour hangsFirst = [](const std::string& input) {
    return input == "a"
               ? Attempt{.fault = Fault{.verdict = Verdict::TimeLimit, .cost = Duration(9000)}}
               : answering(input);
  };
  EXPECT_TRUE(runs(hangsFirst, Scoring::Groups));
  EXPECT_FALSE(runs(hangsFirst, Scoring::Contest));
  EXPECT_TRUE(runs(hangsFirst, Scoring::Cases));
  EXPECT_FALSE(runs(hangsFirst, Scoring::Cases));
  EXPECT_FALSE(runs(hangsFirst, Scoring::Groups));
}

}  // namespace
}  // namespace grader::test
