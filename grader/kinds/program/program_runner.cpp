#include "grader/kinds/program/program_runner.hpp"

#include <algorithm>
#include <filesystem>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/program/exit_code.hpp"
#include "grader/kinds/program/outputs.hpp"
#include "grader/kinds/program/transcript.hpp"
#include "grader/languages/native/memory_watch.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

/// `./sum`, `python3 sum.py` or `java Sum`.
std::vector<std::string> startByHand(const Problem& problem, const Solution& solution,
                                     const std::vector<std::string>& command) {
  const auto& run = solution.language->run;
  // A Java class need not have its file's name.
  if (command.size() > 3 && command[command.size() - 3] == "-cp" && contains(joined(run), "-jar")) {
    return {std::filesystem::path(run.front()).filename(), command.back()};
  }
  const auto main = std::ranges::find_if(problem.provided, [&](const SourceFile& one) {
    return solution.language->compiles(one.name) &&
           asciiLowerCased(std::filesystem::path(one.name).stem()) == "main";
  });
  const std::filesystem::path file =
      (main != problem.provided.end() ? *main : solution.files.front()).name;
  if (contains(run.front(), "{program}")) {
    return {"./" + file.stem().string()};
  }
  return {std::filesystem::path(run.front()).filename(),
          contains(joined(run), "{main}") ? file.filename() : file.stem()};
}

sandbox::Request withArguments(sandbox::Request request, const Scenario& scenario) {
  request.command.insert(request.command.end(), scenario.arguments.begin(),
                         scenario.arguments.end());
  return request;
}

sandbox::Request withEnter(sandbox::Request request) {
  request.input = withLastLineEnd(request.input) + "\n";
  return request;
}

class ProgramRunner : public Runner {
 public:
  ProgramRunner(const Problem& problem, const Solution& solution, Executable executable,
                bool ignoresPrompts, sandbox::Sandbox& sandbox)
      : limits_(problem.limits),
        language_(*solution.language),
        keepsEveryByte_(problem.comparison.mode == Comparison::Mode::ByteForByte),
        exitCodeIsChance_(executable.exitCodeIsChance),
        byHand_(startByHand(problem, solution, executable.command)),
        observed_{.warnings = executable.warnings, .spareUsed = executable.spareUsed},
        memory_(problem, solution, executable, sandbox),
        request_{.command = std::move(executable.command),
                 .quota = quotaFor(limits_, language_),
                 .typing = ignoresPrompts ? sandbox::Typing::Lines : sandbox::Typing::None},
        box_(sandbox, std::move(executable.files), executable.shared, solution.probe) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      if (auto attempt = attemptOn(input); !listener(attempt)) {
        return;
      }
    }
  }

  Attempt play(std::string_view input, const Scenario& scenario) override {
    auto request = requestFor(input, scenario);
    auto outcome = startPastPause(request, scenario);
    return settled(std::move(outcome), request, scenario);
  }

  std::vector<std::string> commandByHand() const override { return byHand_; }

  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override {
    return Duration(2) + language_.startupTime / 10 + memory_.cost();
  }

  Observations observations() const override { return memory_.withWarning(observed_); }

 private:
  sandbox::Request requestFor(std::string_view input, const Scenario& scenario) const {
    auto request = request_;
    request.input = keepsEveryByte_ ? std::string(input) : withLastLineEnd(input);
    request.files = scenario.files;
    request.wantedFiles = scenario.wantedFiles;
    if (scenario.isDialogue) {
      request.typing = sandbox::Typing::Dialogue;
    }
    return request;
  }

  Attempt attemptOn(std::string_view input) {
    const Scenario none;
    auto request = requestFor(input, none);
    auto outcome = startPastPause(request, none);
    // An empty input is no line to a program that reads to the end, and one to a program that asks.
    if (input.empty() && !keepsEveryByte_ && !endedWell(outcome)) {
      request.input = "\n";
      if (auto again = start(request, none); endedWell(again)) {
        outcome = std::move(again);
      }
    }
    return settled(std::move(outcome), request, none);
  }

  /// At a keyboard, a closing "press Enter" gets its Enter, and does not die of the end of input.
  sandbox::Outcome startPastPause(sandbox::Request& request, const Scenario& scenario) {
    auto outcome = start(request, scenario);
    if (request.typing == sandbox::Typing::Lines && !endedWell(outcome) &&
        showsException(outcome.err) && outcome.waits.size() > lines(request.input).size()) {
      if (auto again = start(withEnter(request), scenario); endedWell(again)) {
        request = withEnter(request);
        return again;
      }
    }
    return outcome;
  }

  bool onlyPauses(const sandbox::Request& request, const Scenario& scenario) {
    const auto again = start(withEnter(request), scenario);
    return again.ending == sandbox::Ending::Exited && endedWell(again) && endsSilently(again);
  }

  /// Endless recursion is better shown by the runtime's own error than by the limit that it met.
  Attempt settled(sandbox::Outcome outcome, const sandbox::Request& request,
                  const Scenario& scenario) {
    const bool waits = outcome.ending == sandbox::Ending::Waiting;
    auto attempt = attemptOf(std::move(outcome), request, scenario);
    if (waits) {
      attempt.outputs.push_back(stillWaitingOutput(onlyPauses(request, scenario)));
    }
    const auto verdict = attempt.fault ? attempt.fault->verdict : Verdict::Accepted;
    if (memory_.isOn() && (!attempt.fault || verdict == Verdict::RuntimeError)) {
      if (auto fault =
              memory_.faultIn(withArguments(request, scenario), attempt.fault.has_value())) {
        attempt.fault = std::move(fault);
      }
    }
    const bool ranOut = verdict == Verdict::MemoryLimit || verdict == Verdict::OutputLimit;
    auto command =
        ranOut ? supportOf(language_).withShallowRecursion(request.command) : std::nullopt;
    if (!command) {
      return attempt;
    }
    auto shallow = request;
    shallow.command = std::move(*command);
    auto again = start(std::move(shallow), scenario);
    const auto fault = faultOf(again, limits_, language_);
    if (again.ending != sandbox::Ending::Exited ||
        (fault && fault->verdict != Verdict::RuntimeError)) {
      return attempt;
    }
    return attemptOf(std::move(again), request, scenario, costOfEndlessRecursion);
  }

  sandbox::Outcome start(sandbox::Request request, const Scenario& scenario) {
    auto outcome = startQuickly(request, scenario);
    if (!outcome) {
      outcome = box_.run(withArguments(std::move(request), scenario));
    }
    throwIfLacking(outcome->channel);
    return std::move(*outcome);
  }

  /// Nothing, from the first run that needs more than the runtime is allowed for itself.
  std::optional<sandbox::Outcome> startQuickly(const sandbox::Request& request,
                                               const Scenario& scenario) {
    auto command = isLight_ ? supportOf(language_).withQuickStart(request.command) : std::nullopt;
    if (!command) {
      return std::nullopt;
    }
    auto quick = request;
    quick.command = std::move(*command);
    quick.quota.cpu = language_.startupTime;
    auto outcome = box_.run(withArguments(std::move(quick), scenario));
    isLight_ =
        (outcome.ending == sandbox::Ending::Exited || outcome.ending == sandbox::Ending::Waiting) &&
        outcome.memory.count < std::min(language_.runtimeMemory, limits_.memory).count / 2 &&
        !contains(outcome.err, language_.outOfMemory);
    return isLight_ ? std::optional(std::move(outcome)) : std::nullopt;
  }

  bool endedWell(const sandbox::Outcome& outcome) const {
    return outcome.succeeded() || outcome.ending == sandbox::Ending::Waiting ||
           (outcome.ending == sandbox::Ending::Exited && exitCodeIsChance_);
  }

  Attempt attemptOf(sandbox::Outcome outcome, const sandbox::Request& request,
                    const Scenario& scenario, Duration costOfFailure = Duration(0)) {
    if (scenario.isDialogue) {
      outcome.err = outcome.out;  // A terminal shows both.
    }
    const bool exited = outcome.ending == sandbox::Ending::Exited;
    Attempt attempt{.fault =
                        endedWell(outcome) ? std::nullopt : faultOf(outcome, limits_, language_)};
    if (attempt.fault) {
      attempt.fault->cost = std::max(attempt.fault->cost, costOfFailure);
      warnOf(supportOf(language_).causeOf(outcome, request_.command));
    }
    attempt.outputs = outputsOf(std::move(outcome), request, scenario, exitCodeIsChance_);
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
  bool keepsEveryByte_;
  bool exitCodeIsChance_;
  bool isLight_ = true;
  std::vector<std::string> byHand_;
  Observations observed_;
  MemoryWatch memory_;
  sandbox::Request request_;
  sandbox::Box box_;
};

}  // namespace

std::unique_ptr<Runner> makeProgramRunner(const Problem& problem, const Solution& solution,
                                          Executable executable, bool ignoresPrompts,
                                          sandbox::Sandbox& sandbox) {
  return std::make_unique<ProgramRunner>(problem, solution, std::move(executable), ignoresPrompts,
                                         sandbox);
}

}  // namespace grader
