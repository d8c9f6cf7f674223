#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

constexpr const char* stdoutCheck = "stdout";
constexpr const char* exitCodeCheck = "exit code";

class ProgramRunner : public Runner {
 public:
  ProgramRunner(const Limits& limits, const Solution& solution, Executable executable,
                sandbox::Sandbox& sandbox)
      : limits_(limits),
        language_(*solution.language),
        exitCodeIsChance_(executable.exitCodeIsChance),
        observed_{.warnings = executable.warnings, .spareUsed = executable.spareUsed},
        request_{.command = std::move(executable.command), .quota = quotaFor(limits, language_)},
        box_(sandbox, std::move(executable.files), executable.shared) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      if (auto attempt = attemptOn(input); !listener(attempt)) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override {
    return Duration(2) + language_.startupTime / 10;
  }

  Observations observations() const override { return observed_; }

 private:
  Attempt attemptOn(std::string_view input) {
    request_.input = withLastLineEnd(input);
    auto outcome = start(request_);
    // An empty input is no line to a program that reads to the end, and one to a program that asks.
    if (input.empty() && !outcome.succeeded()) {
      request_.input = "\n";
      if (auto again = start(request_); again.succeeded()) {
        outcome = std::move(again);
      }
    }
    auto attempt = attemptOf(std::move(outcome));
    const auto verdict = attempt.fault ? attempt.fault->verdict : Verdict::Accepted;
    if (verdict == Verdict::MemoryLimit || verdict == Verdict::OutputLimit) {
      return attemptWithShallowRecursion().value_or(std::move(attempt));
    }
    return attempt;
  }

  /// Endless recursion is better shown by the runtime's own error than by the limit that it met.
  std::optional<Attempt> attemptWithShallowRecursion() {
    auto command = supportOf(language_).withShallowRecursion(request_.command);
    if (!command) {
      return std::nullopt;
    }
    auto request = request_;
    request.command = std::move(*command);
    auto outcome = start(request);
    const auto fault = faultOf(outcome, limits_, language_);
    if (outcome.ending != sandbox::Ending::Exited ||
        (fault && fault->verdict != Verdict::RuntimeError)) {
      return std::nullopt;
    }
    return attemptOf(std::move(outcome), costOfEndlessRecursion);
  }

  sandbox::Outcome start(const sandbox::Request& request) {
    auto outcome = box_.run(request);
    throwIfLacking(outcome.channel);
    if (outcome.ending == sandbox::Ending::Exited && exitCodeIsChance_) {
      outcome.code = 0;
    }
    return outcome;
  }

  Attempt attemptOf(sandbox::Outcome outcome, Duration costOfFailure = Duration(0)) {
    const bool exited = outcome.ending == sandbox::Ending::Exited;
    Attempt attempt{.fault = faultOf(outcome, limits_, language_)};
    if (attempt.fault) {
      attempt.fault->cost = std::max(attempt.fault->cost, costOfFailure);
      warnOf(supportOf(language_).causeOf(outcome, request_.command));
    }
    attempt.outputs.push_back({stdoutCheck, std::move(outcome.out)});
    if (exited) {
      attempt.outputs.push_back({exitCodeCheck, std::to_string(outcome.code)});
    }
    // Which exit code is right is for the case to say, unless the stack overflowed.
    if (exited && attempt.fault && attempt.fault->verdict == Verdict::RuntimeError &&
        attempt.fault->cost == Duration(0)) {
      attempt.log = std::move(attempt.fault->log);
      attempt.fault.reset();
    }
    return attempt;
  }

  void warnOf(const std::optional<Message>& cause) {
    if (cause && std::ranges::count(observed_.warnings, *cause, &Diagnostic::message) == 0) {
      observed_.warnings.push_back({*cause});
    }
  }

  Limits limits_;
  const Language& language_;
  bool exitCodeIsChance_;
  Observations observed_;
  sandbox::Request request_;
  sandbox::Box box_;
};

/// A program is started for each input, which it reads from stdin; its stdout is the answer.
class ProgramKind : public Kind {
 public:
  std::string_view name() const override { return "program"; }

  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& toolchain) const override {
    return std::make_unique<ProgramRunner>(problem.limits, solution,
                                           toolchain.build(problem, solution, *solution.language),
                                           toolchain.sandbox());
  }
  bool startsProgramForEachCase() const override { return true; }

  std::string normalInput(std::string_view input) const override { return normalText(input); }
  std::string normalAnswer(std::string_view /*input*/, std::string_view answer) const override {
    return tidied(withoutLastLineEnds(answer));
  }
  std::string normalPiece(std::string_view piece, bool /*isSymbol*/,
                          bool& /*inString*/) const override {
    return withUnixLineEnds(piece);
  }
  std::optional<std::string_view> otherEmptyInput() const override { return "\n"; }
  std::vector<Check> checksFor(std::string answer) const override {
    return {{exitCodeCheck, "0", Verdict::RuntimeError, "exited with code {}"},
            {stdoutCheck, std::move(answer)}};
  }

  bool sameAnswer(const Comparison& how, const Case& test, std::string_view answer) const override {
    return sameText(test.expected(), tidied(answer), how);
  }
  std::string tidied(std::string_view answer) const override { return withUnixLineEnds(answer); }
  std::string comparableText(const std::string& answer) const override {
    const auto tokens = words(answer);
    return joined({tokens.begin(), tokens.end()}, " ");
  }
};

}  // namespace

std::shared_ptr<Kind> programKind() {
  return std::make_shared<ProgramKind>();
}

}  // namespace grader
