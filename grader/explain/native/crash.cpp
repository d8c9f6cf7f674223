#include "grader/explain/native/crash.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/explain/native/edits/survey.hpp"
#include "grader/explain/native/findings.hpp"
#include "grader/explain/native/hang.hpp"
#include "grader/explain/native/library_use.hpp"
#include "grader/explain/native/prints.hpp"
#include "grader/explain/native/warnings.hpp"
#include "grader/explain/native/weighing.hpp"
#include "grader/languages/native/watches.hpp"

namespace grader::native {
namespace {

constexpr std::string_view fatalFaults = "division no-return recursion crash";

bool isUncaughtException(const Fault& fault) {
  return fault.cause.pattern.starts_with("threw") || contains(fault.log, "terminate called after");
}

/// What the harness of a snippet or test saw by itself.
std::optional<Suspect> placeOfFault(const Subject& subject, const Fault& fault) {
  if (subject.file(fault.place.file) == nullptr || fault.verdict != Verdict::RuntimeError) {
    return std::nullopt;
  }
  const auto why = isUncaughtException(fault) ? uncaughtException(fault) : fault.cause;
  return Suspect{fault.place.file, fault.place.line, why, !why.values.empty()};
}

std::optional<Suspect> lastThrowIn(const TracedRun& run, const Failure& failure) {
  const auto* event = run.trace.find("throw");
  return event != nullptr && run.trace.find("many-throws") == nullptr
             ? suspectOf(*event, run, failure)
             : std::nullopt;
}

/// The traced build may get past the fault that ended the graded one, and print what that never
/// did.
void keepOnlyWhatWasPrinted(Watched& watched, const TracedRun& run) {
  const auto& events = run.trace.events;
  const auto fault = std::ranges::find_if(events, [](const Event& event) {
    return std::ranges::count(words(memoryFaults), event.kind) > 0;
  });
  const auto size = fault != events.end() ? fault->printedBefore : 0;
  watched.printed = run.trace.printed.substr(0, size);
  std::erase_if(watched.prints, [&](const Print& print) { return print.end > size; });
}

/// For a program that chose its exit code itself, where the case expects success.
std::optional<Suspect> sourceOfExitCode(const Subject& subject, const Fault& fault) {
  const auto place = subject.standsAlone() && fault.cause.pattern == "exited with code {}"
                         ? native_edits::surveyOf(subject, std::nullopt).failingExit
                         : std::nullopt;
  if (!place) {
    return std::nullopt;
  }
  return Suspect{place->file, place->line,
                 Message("this ends the program with a code other than 0, which means failure")};
}

/// An array that was made before its size was read explains any fault in using it.
std::optional<Suspect> unsizedArrayIn(const Subject& subject, const Failure& failure,
                                      const Weighing& evidence) {
  if (evidence.saw("no-size") || !evidence.saw("empty")) {
    return evidence.first("no-size");
  }
  return firstWhenMarked(subject, failure, "no-size");
}

}  // namespace

Watched watchCrashOrHang(const Subject& subject, const Failure& failure) {
  const auto fault = failure.judgement.fault.value_or(Fault{failure.judgement.verdict});
  const auto known = placeOfFault(subject, fault);
  // Unit tests take long to build again, and show nothing that was printed.
  const auto run = known && !subject.problem().tests.empty()
                       ? std::nullopt
                       : runTraced(subject, failure.test, {.steps = stepsOfLongRun});
  if (!run) {
    return {.fault = known};
  }
  const Weighing evidence(subject, *run, failure);
  auto watched = printsOf(subject, *run);
  if (!failure.judgement.fault && run->failsAs(failure)) {
    return watched;  // The program chose its exit code itself.
  }
  if (auto ending = run->failsAs(failure) ? sourceOfExitCode(subject, fault) : std::nullopt) {
    watched.fault = std::move(ending);
    return watched;
  }
  if (run->judgement.passed() || run->judgement.verdict == Verdict::WrongAnswer) {
    keepOnlyWhatWasPrinted(watched, *run);
  }
  const auto memoryFault = evidence.firstCause(memoryFaults);
  const bool isInMemory = memoryFault || (evidence.saw("crash") && !evidence.saw("division"));
  watched.fault =
      firstOf({watchesFor(subject.problem().memoryChecks).empty() ? std::nullopt : known,
               getlineAfterValue(*run, failure),
               fault.verdict != Verdict::RuntimeError ? hangIn(subject, *run) : std::nullopt,
               causeOfEmptyAccess(subject, *run, failure, evidence),
               isInMemory ? unsizedArrayIn(subject, failure, evidence) : std::nullopt, memoryFault,
               isUncaughtException(fault) ? lastThrowIn(*run, failure) : std::nullopt,
               evidence.firstCause(fatalFaults), known});
  // The traced build has margins, and no optimiser to turn a slip into a crash.
  if (!watched.fault && run->judgement.verdict != fault.verdict) {
    watched.fault = firstOf({evidence.firstSlip(), evidence.first("text-end")});
    watched.doubt = firstOf({missingReturnIn(*run), evidence.first("overflow")});
  }
  return watched;
}

}  // namespace grader::native
