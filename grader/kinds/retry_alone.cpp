#include "grader/kinds/retry_alone.hpp"

namespace grader {
namespace {

bool timedOut(const Attempt& attempt) {
  return attempt.fault && attempt.fault->verdict == Verdict::TimeLimit;
}

class RetryAlone : public Runner {
 public:
  RetryAlone(std::unique_ptr<Runner> runner, sandbox::Sandbox& sandbox)
      : runner_(std::move(runner)), sandbox_(sandbox) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    std::size_t next = 0;
    runner_->run(inputs, [&](Attempt attempt) {
      const auto input = inputs.subspan(next++, 1);
      if (timedOut(attempt) && !timedOutAlone_) {
        sandbox_.alone([&] {
          runner_->run(input, [&](Attempt again) {
            attempt = std::move(again);
            return false;
          });
        });
        timedOutAlone_ = timedOut(attempt);
      }
      return listener(std::move(attempt));
    });
  }

  std::chrono::microseconds costOfRun() const override { return runner_->costOfRun(); }
  std::chrono::microseconds costOfInput() const override { return runner_->costOfInput(); }
  Observations observations() const override { return runner_->observations(); }
  OwnTests tryOwnTests(const Samples& samples) override { return runner_->tryOwnTests(samples); }

 private:
  std::unique_ptr<Runner> runner_;
  sandbox::Sandbox& sandbox_;
  bool timedOutAlone_ = false;
};

}  // namespace

std::unique_ptr<Runner> withRetryAlone(std::unique_ptr<Runner> runner, sandbox::Sandbox& sandbox) {
  return std::make_unique<RetryAlone>(std::move(runner), sandbox);
}

}  // namespace grader
