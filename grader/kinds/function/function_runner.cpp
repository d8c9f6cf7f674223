#include "grader/kinds/function/function_runner.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/native/memory_watch.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

constexpr Duration restartCost{100};

/// A solution that is within the limit on every call, yet uses up this many processes, is not
/// graded.
constexpr int maxExhaustedProcesses = 6;

std::string textOn(std::string_view words) {
  const auto value = wire::decode(words, {Scalar::String});
  const auto* text = value ? std::get_if<std::string>(&value->content) : nullptr;
  return text != nullptr ? excerpt(*text) : "";
}

/// From the words of a `mistyped` record.
Message mistypedPart(std::string_view words, const Signature& function) {
  const auto index = words.substr(0, words.find(' '));
  const auto text = textOn(trimmed(words.substr(index.size())));
  auto part = parseNumber<int>(index).value_or(0) - (function.isVoid() ? 0 : 1);
  for (const auto& [type, name, isInout] : function.parameters) {
    if (isInout && part-- == 0) {
      return Message("left {} in '{}', which is not of type {}", text, name, toText(type));
    }
  }
  return Message("returned {}, which is not of type {}", text, toText(function.result));
}

/// What a `void` function would answer if it did nothing.
std::string untouchedAnswer(Call call, const Signature& function) {
  Value::Array parts;
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    if (function.parameters[i].isInout) {
      parts.push_back(std::move(call.arguments[i]));
    }
  }
  return toText(answerFrom(std::move(parts)));
}

class FunctionRunner : public Runner {
 public:
  FunctionRunner(const Problem& problem, Functions functions, EncodedCalls& calls,
                 const Solution& solution, Executable executable, Toolchain& toolchain)
      : problem_(problem),
        functions_(std::move(functions)),
        encodedCalls_(calls),
        language_(*solution.language),
        toolchain_(toolchain),
        solution_(functions_.tested ? solution : Solution()),
        built_(functions_.tested ? executable : Executable()),
        observed_{.warnings = executable.warnings, .spareUsed = executable.spareUsed},
        memory_(problem, solution, executable, toolchain.sandbox()),
        request_{.command = std::move(executable.command),
                 .quota = quotaForHarness(problem.limits, language_),
                 .endMarker = wire::endMarker},
        box_(toolchain.sandbox(), std::move(executable.files), executable.shared, solution.probe) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    const auto calls = encodedCalls_.of(inputs, functions_.signatures, problem_.limits.output);
    for (std::span left = calls; !left.empty();) {
      const auto batch = needsRoom_ ? left.first(1) : left;
      auto [attempts, crowded] = runProcess(batch, request_);
      if (crowded) {
        attempts.back() = tryAlone(batch.subspan(attempts.size() - 1, 1), batch.size() == 1,
                                   std::move(attempts.back()));
        needsRoom_ = needsRoom_ || (attempts.size() == 1 && !attempts.back().fault);
      }
      memory_.review(request_, attempts,
                     [&](std::size_t i) { return std::string_view(batch[i].line); });
      for (auto& attempt : attempts) {
        left = left.subspan(1);
        if (!listener(attempt)) {
          return;
        }
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return restartCost + memory_.cost(); }
  std::chrono::microseconds costOfInput() const override {
    return supportOf(language_).costOfCall() + (needsRoom_ ? restartCost : shareOfRestart_) +
           memory_.cost() / 10;
  }

  std::optional<Diagnostic> explain(std::string_view input,
                                    std::string_view /*expected*/) override {
    auto call = parseCall(input, functions_.signatures);
    const auto& function = functions_.signatures[call.function];
    if (!function.isVoid() || function.prints()) {
      return std::nullopt;
    }
    const auto untouched = untouchedAnswer(std::move(call), function);
    bool didNothing = false;
    run({&input, 1}, [&](const Attempt& attempt) {
      didNothing = !attempt.fault && attempt.outputs.front().text == untouched;
      return false;
    });
    if (!didNothing) {
      return std::nullopt;
    }
    return Diagnostic{
        Message("left its arguments as they were; changing a copy, or returning the new value, "
                "does not count")};
  }

  Observations observations() const override {
    auto observed = memory_.withWarning(observed_);
    for (const auto& name : changingFunctions_) {
      observed.warnings.push_back(
          {Message("{} changes the arrays it is given; this costs no points", name)});
    }
    return observed;
  }

  OwnTests tryOwnTests(const Samples& samples) override {
    auto [counts, warning] = supportOf(language_).tryOwnTests(problem_, functions_, solution_,
                                                              built_, samples, toolchain_);
    if (warning) {
      observed_.warnings.push_back(std::move(*warning));
    }
    return counts;
  }

 private:
  /// The attempts of the first calls; at least one.
  struct Batch {
    std::vector<Attempt> attempts;
    bool crowded = false;  ///< Whether the last met the limit of memory or of threads.
  };

  /// Other calls' inputs and leftovers, and a fork's copy of the globals, are not the call's fault.
  Attempt tryAlone(std::span<const EncodedCall> call, bool wasAlone, Attempt attempt) {
    if (!wasAlone) {
      auto alone = runProcess(call, request_);
      attempt = std::move(alone.attempts.front());
      if (!alone.crowded) {
        return attempt;
      }
    }
    // Endless recursion is better shown by the runtime's own error than by the limit that it met.
    if (auto command = supportOf(language_).withShallowRecursion(request_.command)) {
      auto request = request_;
      request.command = std::move(*command);
      attempt = std::move(runProcess(call, request).attempts.front());
      if (attempt.fault && attempt.fault->verdict == Verdict::RuntimeError) {
        attempt.fault->cost = costOfEndlessRecursion;
      }
    }
    return attempt;
  }

  Batch runProcess(std::span<const EncodedCall> calls, sandbox::Request& request) {
    request.input.clear();
    for (const auto& call : calls) {
      request.input += call.line;
    }
    const auto outcome = box_.run(request);
    const auto& channel = outcome.channel;
    const auto records = lines(std::string_view(channel).substr(0, channel.rfind('\n') + 1));
    if (records.empty() || records.front() != "ready") {
      throwHarnessDidNotStart(outcome);
    }
    std::vector<Attempt> attempts;
    for (const auto record : std::span(records).subspan(1)) {
      if (attempts.size() == calls.size() || record == "restart") {
        break;
      }
      attempts.push_back(attemptOf(record, functions_.signatures[calls[attempts.size()].function]));
    }
    const auto answered = attempts.size();
    if (answered < calls.size()) {
      accountForEnd(outcome, records.back() == "restart", attempts);
    }
    const auto& fault = attempts.back().fault;
    const bool crowded = (fault && fault->verdict == Verdict::MemoryLimit) ||
                         (attempts.size() > answered && outcome.ending == sandbox::Ending::Tasks);
    return {std::move(attempts), crowded};
  }

  void accountForEnd(const sandbox::Outcome& outcome, bool askedFor,
                     std::vector<Attempt>& attempts) {
    using sandbox::Ending;
    const bool exhausted = outcome.ending == Ending::CpuTime ||
                           outcome.ending == Ending::WallTime || outcome.ending == Ending::Output;
    if (!attempts.empty() && askedFor) {
      if (auto& fault = attempts.back().fault) {
        fault->cost += restartCost;
      } else {
        shareOfRestart_ = restartCost / std::ssize(attempts);
      }
    } else if (attempts.empty() || !exhausted) {
      auto fault = endOfCall(outcome);
      fault.cost += exhausted ? request_.quota.cpu : restartCost;
      attempts.push_back({.fault = std::move(fault)});
    } else if (++exhaustedProcesses_ == maxExhaustedProcesses) {
      throw DiagnosticError(
          Message("each call is within the time limit, but together they take "
                  "over {}; change the limit to settle it",
                  toText(maxExhaustedProcesses * request_.quota.cpu)));
    }
  }

  Fault endOfCall(const sandbox::Outcome& outcome) const {
    const auto fault = faultOf(outcome, problem_.limits, language_);
    if (fault &&
        (fault->verdict != Verdict::RuntimeError || outcome.ending != sandbox::Ending::Exited)) {
      return *fault;
    }
    return {Verdict::RuntimeError,
            Message("ended the program, with code {}, instead of returning", outcome.code)};
  }

  Attempt attemptOf(std::string_view record, const Signature& function) {
    throwIfLacking(record);
    const auto kind = record.substr(0, record.find(' '));
    const auto rest = trimmed(record.substr(kind.size()));
    if (kind == "changed") {
      changingFunctions_.insert(function.name);
    }
    if (kind == "returned" || kind == "changed") {
      if (const auto value = wire::decodeAnswer(rest, function)) {
        const auto* printed =
            function.prints() ? std::get_if<std::string>(&value->content) : nullptr;
        return {.outputs = {{resultCheck, printed != nullptr ? *printed : toText(*value)}}};
      }
    }
    if (kind == "verbose" ||
        (function.prints() && kind == "crashed" && parseNumber<int>(rest) == SIGXFSZ)) {
      return {.fault = endOfCall({sandbox::Ending::Output})};
    }
    if (kind == "crashed" || kind == "exited") {
      return {.fault = endOfCall(
                  {kind == "exited" ? sandbox::Ending::Exited : sandbox::Ending::Signalled,
                   parseNumber<int>(rest).value_or(0)})};
    }
    return {.fault = faultIn(kind, rest, function)};
  }

  Fault faultIn(std::string_view kind, std::string_view words, const Signature& function) const {
    const auto text = textOn(words);
    if (kind == "threw") {
      const auto headline = text.substr(0, text.find('\n'));
      // The C++ harness has words of its own for what is no std::exception.
      return {Verdict::RuntimeError,
              headline == "an exception" ? Message("threw {}", Message("an exception"))
                                         : Message("threw {}", headline),
              text.substr(std::min(headline.size() + 1, text.size())), costOfError(headline)};
    }
    if (kind == "absent") {
      return {Verdict::CompileError,
              text.empty()
                  ? Message("expected {}, but there is no function of that name", toText(function))
                  : Message("expected {}, found {}", toText(function), text)};
    }
    if (kind == "mistyped") {
      return {Verdict::WrongAnswer, mistypedPart(words, function)};
    }
    if (kind == "endless") {
      return {.verdict = Verdict::WrongAnswer,
              .cause = Message("gave more than {} items, and may never end",
                               parseNumber<int>(words).value_or(0)),
              .cost = restartCost};
    }
    if (kind == "slow") {
      return tooSlow(problem_.limits);
    }
    if (kind == "idle") {
      return tooIdle(problem_.limits);
    }
    if (kind == "memory") {
      return tooBig(problem_.limits);
    }
    return {Verdict::RuntimeError, Message("wrote over the channel that carries its results")};
  }

  const Problem& problem_;
  Functions functions_;
  EncodedCalls& encodedCalls_;
  const Language& language_;
  Toolchain& toolchain_;
  Solution solution_;  ///< This and the next are kept only for its own tests.
  Executable built_;
  Observations observed_;
  MemoryWatch memory_;
  sandbox::Request request_;
  sandbox::Box box_;
  std::set<std::string> changingFunctions_;
  int exhaustedProcesses_ = 0;
  Duration shareOfRestart_{0};  ///< For each call, if even those that end well use up a process.
  bool needsRoom_ = false;      ///< For a process for each call.
};

}  // namespace

std::unique_ptr<Runner> makeFunctionRunner(const Problem& problem, Functions functions,
                                           EncodedCalls& calls, const Solution& solution,
                                           Toolchain& toolchain) {
  auto executable =
      supportOf(*solution.language).buildWithHarness(problem, functions, solution, toolchain);
  return std::make_unique<FunctionRunner>(problem, std::move(functions), calls, solution,
                                          std::move(executable), toolchain);
}

}  // namespace grader
