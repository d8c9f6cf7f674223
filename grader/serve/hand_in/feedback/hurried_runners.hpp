#pragma once

#include <deque>
#include <memory>

#include "grader/model/runner.hpp"

namespace grader::serve::hand_in {

/// Runners for one hand-in, whose student is waiting and whose result is no grade. A time-out is
/// not tried again, and after one, the runs that only look for a way to call the solution get
/// little time. It must outlive its runners.
class HurriedRunners {
 public:
  explicit HurriedRunners(const RunnerFactory& usual) : usual_(usual) {}

  std::unique_ptr<Runner> operator()(const Problem& problem, const Solution& solution);

 private:
  class Hurry;

  const RunnerFactory& usual_;
  std::deque<Solution> solutions_;
  bool isPreparing_ = false;
  bool hasTimedOut_ = false;
};

}  // namespace grader::serve::hand_in
