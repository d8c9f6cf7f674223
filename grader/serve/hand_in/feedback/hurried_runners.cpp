#include "grader/serve/hand_in/feedback/hurried_runners.hpp"

#include <algorithm>
#include <utility>

#include "grader/sandbox/probe.hpp"

namespace grader::serve::hand_in {

/// It stands around the probe of an explanation, if there is one.
class HurriedRunners::Hurry : public sandbox::Probe {
 public:
  Hurry(HurriedRunners& runners, const Solution& solution)
      : runners_(runners),
        inner_(solution.probe),
        shortTime_(Duration(150) +
                   (solution.language != nullptr ? solution.language->startupTime : Duration(0))) {}

  bool isHurried() const override { return true; }

  void before(sandbox::Request& request) override {
    if (inner_) {
      inner_->before(request);
    }
    if (runners_.isPreparing_ && runners_.hasTimedOut_) {
      request.quota.cpu = std::min(request.quota.cpu, shortTime_);
      request.quota.wall = std::min(request.quota.wall, 2 * shortTime_);
    }
  }

  void after(sandbox::Outcome& outcome) override {
    if (outcome.ending == sandbox::Ending::CpuTime || outcome.ending == sandbox::Ending::WallTime) {
      runners_.hasTimedOut_ = true;
    }
    if (inner_) {
      inner_->after(outcome);
    }
  }

 private:
  HurriedRunners& runners_;
  std::shared_ptr<sandbox::Probe> inner_;
  Duration shortTime_;
};

std::unique_ptr<Runner> HurriedRunners::operator()(const Problem& problem,
                                                   const Solution& solution) {
  auto& hurried = solutions_.emplace_back(solution);
  hurried.probe = std::make_shared<Hurry>(*this, solution);
  isPreparing_ = true;
  try {
    auto runner = usual_(problem, hurried);
    isPreparing_ = false;
    return runner;
  } catch (...) {
    isPreparing_ = false;
    throw;
  }
}

}  // namespace grader::serve::hand_in
