#include "grader/kinds/kind.hpp"

#include <algorithm>
#include <memory>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace grader {
namespace {

bool timedOut(const Attempt& attempt) {
  return attempt.fault && attempt.fault->verdict == Verdict::TimeLimit;
}

/// Other jobs slow a program down even in processor time, so a case that runs out of time is run
/// again with the sandbox to itself. Once a solution has timed out alone, it gets no more retries.
class RetryAlone : public Runner {
 public:
  RetryAlone(std::unique_ptr<Runner> runner, sandbox::Sandbox& sandbox)
      : runner_(std::move(runner)), sandbox_(sandbox) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    std::size_t next = 0;
    runner_->run(inputs, [&](Attempt& attempt) {
      const auto input = inputs.subspan(next++, 1);
      if (timedOut(attempt) && !timedOutAlone_) {
        sandbox_.alone([&] {
          runner_->run(input, [&](Attempt& again) {
            attempt = std::move(again);
            return false;
          });
        });
        timedOutAlone_ = timedOut(attempt);
      }
      return listener(attempt);
    });
  }

  std::chrono::microseconds costOfRun() const override { return runner_->costOfRun(); }
  std::chrono::microseconds costOfInput() const override { return runner_->costOfInput(); }
  std::optional<Diagnostic> explain(std::string_view input, std::string_view expected) override {
    return runner_->explain(input, expected);
  }
  Observations observations() const override { return runner_->observations(); }
  OwnTests tryOwnTests(const Samples& samples) override { return runner_->tryOwnTests(samples); }

 private:
  std::unique_ptr<Runner> runner_;
  sandbox::Sandbox& sandbox_;
  bool timedOutAlone_ = false;
};

}  // namespace

std::string Kind::shownLine(std::string_view line) const {
  return replaced(line, "\t", " ");
}

RunnerFactory runnersOn(Toolchain& toolchain) {
  return [&toolchain](const Problem& problem, const Solution& solution) {
    const auto& allowed = problem.languages;
    if (solution.language != nullptr && !allowed.empty() &&
        std::ranges::count(allowed, solution.language->name) == 0) {
      throw DiagnosticError(Message("this is {}, but the problem takes only {}",
                                    solution.language->name, joined(allowed)));
    }
    auto runner = problem.kind->prepare(problem, solution, toolchain);
    return problem.kind->format() != nullptr
               ? std::move(runner)
               : std::make_unique<RetryAlone>(std::move(runner), toolchain.sandbox());
  };
}

std::string normalText(std::string_view input) {
  auto text = withUnixLineEnds(input);
  if (text.size() > 1 && text.ends_with('\n') && !text.ends_with("\n\n")) {
    text.pop_back();
  }
  return text;
}

}  // namespace grader
