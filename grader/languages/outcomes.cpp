#include "grader/languages/outcomes.hpp"

#include <csignal>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"

namespace grader {
namespace {

Message crash(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return Message("crashed by using memory that is not its own (signal {})", signal);
    case SIGFPE:
      return Message("crashed on arithmetic, probably a division by zero (signal {})", signal);
    case SIGABRT:
      return Message("aborted (signal {})", signal);
    case SIGXFSZ:
      return Message("was stopped for writing too large a file (signal {})", signal);
    default:
      return Message("was killed by signal {}", signal);
  }
}

/// The end of stderr, where a runtime says what went wrong, unless it is a stack trace's tail.
std::string endOfStderr(std::string_view err) {
  constexpr std::size_t kept = 1500;
  if (err.size() <= kept) {
    return excerpt(err);
  }
  const auto trace = err.find("Exception in thread");
  return trace != std::string_view::npos ? excerpt(err.substr(trace), kept)
                                         : "…" + excerpt(err.substr(err.size() - kept));
}

Duration wallLimitFor(Duration cpu) {
  return 2 * cpu + Duration(1000);
}

constexpr std::string_view lacksWord = "lacks ";

}  // namespace

void throwLacking(std::string_view what, std::string log) {
  throw DiagnosticError({Message("needs {}, which the grader does not have here; provide it and "
                                 "grade again, or give the score in adjustments.yaml",
                                 excerpt(what, 100)),
                         {},
                         std::move(log)});
}

void throwIfLacking(std::string_view record) {
  if (!record.starts_with(lacksWord)) {
    return;
  }
  const auto value = wire::decode(record.substr(lacksWord.size()), {Scalar::String});
  if (const auto* what = value ? std::get_if<std::string>(&value->content) : nullptr) {
    throwLacking(*what);
  }
}

void throwIfLacking(const CompileError& error) {
  const std::string_view log = error.diagnostic().log;
  if (const auto end = log.find('\n');
      log.starts_with(lacksWord) && end != std::string_view::npos) {
    throwLacking(log.substr(0, end).substr(lacksWord.size()), std::string(log.substr(end + 1)));
  }
}

sandbox::Quota quotaFor(const Limits& limits, const Language& language) {
  const auto cpu = limits.time + language.startupTime;
  return {cpu, wallLimitFor(cpu), limits.memory + language.runtimeMemory, limits.output};
}

sandbox::Quota quotaForHarness(Limits limits, const Language& language) {
  constexpr int limitsPerProcess = 10;
  constexpr Duration extraPerProcess{4000};
  limits.time = limitsPerProcess * limits.time + extraPerProcess;
  limits.output = std::max(Bytes{4 * limits.output.count}, mebibytes(64));  // Text travels in hex.
  return quotaFor(limits, language);
}

void addTimeLimits(std::vector<std::string>& command, const Limits& limits) {
  command.push_back(std::to_string(limits.time.count()));
  command.push_back(std::to_string(wallLimitFor(limits.time).count()));
}

void throwHarnessDidNotStart(const sandbox::Outcome& outcome) {
  throw DiagnosticError({Message("the harness did not start"), {}, excerpt(outcome.err)});
}

Fault tooSlow(const Limits& limits) {
  return {.verdict = Verdict::TimeLimit,
          .cause = Message("used more than {} of processor time", toText(limits.time)),
          .cost = limits.time};
}

Fault tooIdle(const Limits& limits) {
  return {.verdict = Verdict::TimeLimit,
          .cause = Message("did not finish in time: it was asleep, or waiting for something"),
          .cost = wallLimitFor(limits.time)};
}

Fault tooBig(const Limits& limits) {
  return {.verdict = Verdict::MemoryLimit,
          .cause = Message("used more than {} of memory", toText(limits.memory)),
          .cost = Duration(500)};
}

bool showsException(std::string_view err) {
  return contains(err, "Traceback (most recent call last)") ||
         contains(err, "Exception in thread") || contains(err, "\n    at ");
}

Duration costOfError(std::string_view report) {
  return Duration(contains(report, "java.lang.StackOverflowError") ? 500 : 0);
}

std::optional<Fault> faultOf(const sandbox::Outcome& outcome, const Limits& limits,
                             const Language& language) {
  using sandbox::Ending;
  if (outcome.succeeded()) {
    return std::nullopt;
  }
  switch (outcome.ending) {
    case Ending::CpuTime:
      return tooSlow(limits);
    case Ending::WallTime:
      return tooIdle(limits);
    case Ending::Memory:
      return tooBig(limits);
    case Ending::Output:
      return Fault{.verdict = Verdict::OutputLimit,
                   .cause = Message("printed more than {}", toText(limits.output)),
                   .cost = Duration(200)};
    case Ending::Tasks:
      return Fault{.verdict = Verdict::RuntimeError,
                   .cause = Message("started more than {} processes or threads", sandbox::maxTasks),
                   .cost = Duration(200)};
    case Ending::Disk:
      return Fault{.verdict = Verdict::OutputLimit,
                   .cause = Message("wrote more than {} of files", toText(sandbox::scratchSize)),
                   .cost = Duration(200)};
    default:
      break;
  }
  if (!language.outOfMemory.empty() && contains(outcome.err, language.outOfMemory)) {
    return tooBig(limits);
  }
  return Fault{.verdict = Verdict::RuntimeError,
               .cause = outcome.ending == Ending::Exited
                            ? Message("exited with code {}", outcome.code)
                            : crash(outcome.code),
               .log = endOfStderr(outcome.err),
               .cost = costOfError(outcome.err)};
}

}  // namespace grader
