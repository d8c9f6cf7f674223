#include "grader/explain/native/edits/counting_runner.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "grader/base/text/strings.hpp"

namespace grader::native_edits {
namespace {

// A step takes some 3 ns. Few changes get as far as a second input, so those are given more.
constexpr std::uint32_t stepsAtFirst = 300'000;
constexpr std::uint32_t stepsLater = 5'000'000;
constexpr std::uint32_t timesOriginal = 4;

bool ranOut(const Attempt& attempt) {
  return attempt.fault && (attempt.fault->verdict == Verdict::TimeLimit ||
                           attempt.fault->verdict == Verdict::OutputLimit);
}

class CountingRunner : public Runner {
 public:
  CountingRunner(std::shared_ptr<SwitchedProgram> program, Choice choice,
                 std::shared_ptr<SwitchedProgram> original, StepsOfOriginal& steps)
      : program_(std::move(program)),
        choice_(std::move(choice)),
        original_(std::move(original)),
        steps_(steps) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    std::size_t next = 0;
    prepare();
    program_->runner->run(inputs, [&](Attempt& attempt) {
      const auto input = inputs.subspan(next++, 1);
      settle(attempt, std::string(input.front()), [&](Runner& runner) {
        Attempt again;
        runner.run(input, [&](Attempt& made) {
          again = std::move(made);
          return false;
        });
        return again;
      });
      prepare();
      return listener(attempt);
    });
  }

  Attempt play(std::string_view input, const Scenario& scenario) override {
    const auto once = [&](Runner& runner) { return runner.play(input, scenario); };
    prepare();
    auto attempt = once(*program_->runner);
    settle(attempt, joined(scenario.arguments).append(input), once);
    return attempt;
  }

  std::chrono::microseconds costOfRun() const override { return program_->runner->costOfRun(); }
  std::chrono::microseconds costOfInput() const override { return program_->runner->costOfInput(); }

 private:
  using Again = std::function<Attempt(Runner&)>;

  void prepare() { program_->cells->set(choice_, stepLimit_); }

  /// Tries again if it ran out on an input that is much work for the original too.
  void settle(Attempt& attempt, const std::string& input, const Again& again) {
    std::uint64_t steps = program_->cells->steps();
    bool wasCounted = steps > stepLimit_;
    if (ranOut(attempt) || (attempt.fault && wasCounted)) {
      if (!steps_.byInput.contains(input)) {
        steps += measureOriginal(input, again);
      }
      if (const auto stepLimit = timesOriginal * steps_.byInput.at(input); stepLimit > stepLimit_) {
        program_->cells->set(choice_, stepLimit);
        attempt = again(*program_->runner);
        steps += program_->cells->steps();
        wasCounted = program_->cells->steps() > stepLimit;
      }
    }
    attempt.steps = steps;
    if (attempt.fault && (wasCounted || attempt.fault->verdict == Verdict::OutputLimit)) {
      attempt.fault->cost = Duration(1);
    }
    stepLimit_ = stepsLater;
  }

  /// Returns the steps that this took.
  std::uint32_t measureOriginal(const std::string& input, const Again& again) {
    original_->cells->set({}, steps_.runsAway ? stepsLater : StepsOfOriginal::most);
    const bool runsAway = ranOut(again(*original_->runner));
    steps_.runsAway |= runsAway;
    const auto taken = std::min(original_->cells->steps(), StepsOfOriginal::most);
    steps_.byInput[input] = runsAway ? 0 : taken;
    return taken;
  }

  std::shared_ptr<SwitchedProgram> program_;
  Choice choice_;
  std::shared_ptr<SwitchedProgram> original_;
  StepsOfOriginal& steps_;
  std::uint32_t stepLimit_ = stepsAtFirst;
};

}  // namespace

std::unique_ptr<Runner> countingRunner(std::shared_ptr<SwitchedProgram> program, Choice choice,
                                       std::shared_ptr<SwitchedProgram> original,
                                       StepsOfOriginal& steps) {
  return std::make_unique<CountingRunner>(std::move(program), std::move(choice),
                                          std::move(original), steps);
}

}  // namespace grader::native_edits
