#include "grader/kinds/program/program_runner.hpp"

#include "grader/base/text/line_ends.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

class ProgramRunner : public Runner {
 public:
  ProgramRunner(const Limits& limits, const Solution& solution, Executable executable,
                sandbox::Sandbox& sandbox)
      : limits_(limits),
        language_(*solution.language),
        hasVoidMain_(hasVoidMain(solution)),
        request_{.command = std::move(executable.command), .quota = quotaFor(limits, language_)},
        box_(sandbox, std::move(executable.files)) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      request_.input = withLastLineEnd(input);
      auto outcome = box_.run(request_);
      if (hasVoidMain_ && outcome.ending == sandbox::Ending::Exited) {
        outcome.code = 0;
      }
      auto fault = faultOf(outcome, limits_, language_);
      if (!listener({std::move(outcome.out), std::move(fault)})) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override {
    return Duration(2) + language_.startupTime / 10;
  }

  Observations observations() const override {
    Observations observed;
    if (hasVoidMain_) {
      observed.warnings.push_back(
          {Message("main should return int, not void; this costs no points")});
    }
    return observed;
  }

 private:
  Limits limits_;
  const Language& language_;
  bool hasVoidMain_;
  sandbox::Request request_;
  sandbox::Box box_;
};

}  // namespace

std::unique_ptr<Runner> makeProgramRunner(const Problem& problem, const Solution& solution,
                                          Toolchain& toolchain) {
  return std::make_unique<ProgramRunner>(problem.limits, solution,
                                         toolchain.build(problem, solution, *solution.language),
                                         toolchain.sandbox());
}

}  // namespace grader
