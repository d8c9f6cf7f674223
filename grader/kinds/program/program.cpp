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
        box_(sandbox, std::move(executable.files)) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      request_.input = withLastLineEnd(input);
      if (auto attempt = attemptOf(box_.run(request_)); !listener(attempt)) {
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
  Attempt attemptOf(sandbox::Outcome outcome) const {
    const bool exited = outcome.ending == sandbox::Ending::Exited;
    if (exited && exitCodeIsChance_) {
      outcome.code = 0;
    }
    Attempt attempt{.fault = faultOf(outcome, limits_, language_)};
    attempt.outputs.push_back({stdoutCheck, std::move(outcome.out)});
    if (exited) {
      attempt.outputs.push_back({exitCodeCheck, std::to_string(outcome.code)});
    }
    // Which exit code is right is for the case to say.
    if (exited && attempt.fault && attempt.fault->verdict == Verdict::RuntimeError) {
      attempt.log = std::move(attempt.fault->log);
      attempt.fault.reset();
    }
    return attempt;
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
