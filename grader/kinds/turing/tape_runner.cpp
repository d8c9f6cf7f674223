#include "grader/kinds/turing/tape_runner.hpp"

#include <algorithm>

#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "grader/kinds/turing/machine/endless.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader {
namespace {

constexpr std::uint64_t quickProofSteps = 256;

/// Under a higher limit than this, a runaway machine could use up the tape before its steps.
constexpr std::uint64_t longRunSteps = 1'000'000;

class TapeRunner : public Runner {
 public:
  TapeRunner(const SourceFile& file, std::uint64_t stepLimit)
      : machine_(turing::compile(file.bytes, file.name)), stepLimit_(stepLimit) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      auto attempt = attemptOn(input);
      if (!listener(std::move(attempt))) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override { return std::chrono::microseconds(10); }

  std::optional<Diagnostic> explain(std::string_view input, std::string_view expected) override {
    return turing::diagnose(machine_, input, expected, stepLimit_).explanation;
  }

  Observations observations() const override {
    return {machine_.program.warnings, machine_.ruleCount()};
  }

 private:
  Attempt attemptOn(std::string_view input) {
    hasRunOut_ = !halts(input);
    if (hasRunOut_) {
      return {
          .fault = Fault{Verdict::StepLimit, Message("did not halt within {} steps", stepLimit_)},
          .steps = stepLimit_};
    }
    Attempt attempt{.steps = simulator_.steps()};
    attempt.outputs.push_back({tapeCheck, simulator_.tape()});
    return attempt;
  }

  bool halts(std::string_view input) {
    // After one case that does not halt the next is suspect, and most loops are soon proved.
    if (hasRunOut_ &&
        turing::proveEndless(machine_, input, std::min(stepLimit_, quickProofSteps))) {
      return false;
    }
    simulator_.start(input);
    if (stepLimit_ > longRunSteps && !simulator_.runUntil(longRunSteps) &&
        turing::proveEndless(machine_, input, longRunSteps)) {
      return false;
    }
    return simulator_.runUntil(stepLimit_);
  }

  turing::Machine machine_;
  turing::Simulator simulator_{machine_};
  bool hasRunOut_ = false;
  std::uint64_t stepLimit_;
};

}  // namespace

std::unique_ptr<Runner> makeTapeRunner(const Problem& problem, const Solution& solution) {
  return std::make_unique<TapeRunner>(solution.files.at(0), problem.limits.steps);
}

}  // namespace grader
