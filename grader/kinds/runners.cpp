#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/rules/breaches.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader {
namespace {

bool timedOut(const Attempt& attempt) {
  return attempt.fault && attempt.fault->verdict == Verdict::TimeLimit;
}

/// What all solutions in the course's languages share, whatever their kind.
class BoxedRunner : public Runner {
 public:
  BoxedRunner(const Problem& problem, const Solution& solution, Toolchain& toolchain)
      : problem_(problem),
        solution_(problem.rules.empty() ? Solution() : solution),
        toolchain_(toolchain),
        runner_(problem.kind->prepare(problem, solution, toolchain)),
        retries_(!solution.probe) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    std::size_t next = 0;
    runner_->run(inputs, [&](Attempt& attempt) {
      const auto input = inputs.subspan(next++, 1);
      retryIfTimedOut(attempt, [&] {
        runner_->run(input, [&](Attempt& again) {
          attempt = std::move(again);
          return false;
        });
      });
      return listener(attempt);
    });
  }

  Attempt play(std::string_view input, const Scenario& scenario) override {
    auto attempt = runner_->play(input, scenario);
    retryIfTimedOut(attempt, [&] { attempt = runner_->play(input, scenario); });
    return attempt;
  }

  std::vector<std::string> commandByHand() const override { return runner_->commandByHand(); }
  std::chrono::microseconds costOfRun() const override { return runner_->costOfRun(); }
  std::chrono::microseconds costOfInput() const override { return runner_->costOfInput(); }
  std::optional<Diagnostic> explain(std::string_view input, std::string_view expected) override {
    return runner_->explain(input, expected);
  }

  Observations observations() const override {
    auto observed = runner_->observations();
    if (!problem_.rules.empty()) {
      auto used = solution_;
      std::erase_if(used.spare, [&](const SourceFile& file) {
        return std::ranges::count(observed.spareUsed, file.name) == 0;
      });
      observed.brokenRules = findBreaches(problem_, used, toolchain_);
    }
    return observed;
  }

  OwnTests tryOwnTests(const Samples& samples) override { return runner_->tryOwnTests(samples); }

 private:
  /// Other jobs slow a program down even in processor time, so a case that runs out of time is run
  /// again with the sandbox to itself. Once a solution has timed out alone, it gets no more
  /// retries.
  void retryIfTimedOut(const Attempt& attempt, const std::function<void()>& replaceAttempt) {
    if (timedOut(attempt) && retries_) {
      toolchain_.sandbox().alone(replaceAttempt);
      retries_ = !timedOut(attempt);
    }
  }

  const Problem& problem_;
  Solution solution_;  ///< Kept only for the rules.
  Toolchain& toolchain_;
  std::unique_ptr<Runner> runner_;
  bool retries_;
};

}  // namespace

RunnerFactory runnersOn(Toolchain& toolchain) {
  return [&toolchain](const Problem& problem, const Solution& solution) {
    const auto& allowed = problem.languages;
    if (solution.language != nullptr && !allowed.empty() &&
        std::ranges::count(allowed, solution.language->name) == 0) {
      throw DiagnosticError(Message("this is {}, but the problem takes only {}",
                                    solution.language->name, joined(allowed)));
    }
    return problem.kind->format() != nullptr
               ? problem.kind->prepare(problem, solution, toolchain)
               : std::make_unique<BoxedRunner>(problem, solution, toolchain);
  };
}

}  // namespace grader
