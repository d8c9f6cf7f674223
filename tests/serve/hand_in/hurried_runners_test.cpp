#include "grader/serve/hand_in/feedback/hurried_runners.hpp"

#include <gmock/gmock.h>

#include "grader/sandbox/probe.hpp"

namespace grader::serve::hand_in {
namespace {

TEST(HurriedRunners, OnlyTheSearchForAnEntryIsCutShortAndOnlyAfterATimeOut) {
  std::vector<Duration::rep> allowed;
  std::shared_ptr<sandbox::Probe> probe;
  const auto hang = [&] {
    sandbox::Request request{.quota = {Duration(1000), Duration(3000)}};
    probe->before(request);
    allowed.push_back(request.quota.wall.count());
    sandbox::Outcome outcome{sandbox::Ending::WallTime};
    probe->after(outcome);
  };
  const RunnerFactory usual = [&](const Problem& /*problem*/, const Solution& solution) {
    probe = solution.probe;
    hang();
    hang();
    return std::unique_ptr<Runner>();
  };
  HurriedRunners runners(usual);
  runners({}, {});
  hang();
  EXPECT_THAT(allowed, testing::ElementsAre(3000, 300, 3000));
  EXPECT_TRUE(probe->isHurried());
}

}  // namespace
}  // namespace grader::serve::hand_in
