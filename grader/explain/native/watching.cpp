#include "grader/explain/native/watching.hpp"

#include <algorithm>
#include <cctype>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/findings.hpp"
#include "grader/explain/native/hang.hpp"
#include "grader/explain/native/warnings.hpp"

namespace grader::native {
namespace {

constexpr std::uint64_t stepsOfLightRun = 2'000'000;
constexpr std::uint64_t stepsOfLongRun = 20'000'000;

/// Kinds of event, with spaces between.
constexpr std::string_view memoryFaults = "index read write container null freed freed-twice";
constexpr std::string_view mostlyHarmless = "text-end unset-cell";
constexpr std::string_view fatalFaults = "division no-return recursion crash";

/// How much was printed before the first character that is wrong in more than spacing or case.
/// Nothing if there is no such character, so that no fault of memory or arithmetic is to blame.
std::optional<std::size_t> rightPartOf(const Failure& failure, const Trace& trace) {
  const auto& [test, judgement, visible] = failure;
  const auto& check = test.checks.at(judgement.check);
  if (judgement.fault || check.name != stdoutCheck || check.match != Match::Compared) {
    return trace.printed.size();
  }
  const auto got = asciiLowerCased(judgement.answer);
  const auto wanted = asciiLowerCased(check.expected);
  constexpr const char* spaces = " \t\r\n";
  for (std::size_t i = 0, j = 0;; ++i, ++j) {
    i = std::min(got.find_first_not_of(spaces, i), got.size());
    j = std::min(wanted.find_first_not_of(spaces, j), wanted.size());
    if (i == got.size() && j == wanted.size()) {
      return std::nullopt;
    }
    if (i == got.size() || j == wanted.size() || got[i] != wanted[j]) {
      return trace.printed == judgement.answer ? i : trace.printed.size();
    }
  }
}

/// Picks among the evidence of one run.
class Weighing {
 public:
  Weighing(const TracedRun& run, const Failure& failure)
      : run_(run), failure_(failure), rightPart_(rightPartOf(failure, run.trace)) {}

  /// The first event of these kinds that came before the output went wrong.
  std::optional<Suspect> first(std::string_view kinds) const {
    const auto wanted = words(kinds);
    for (const auto& event : run_.trace.events) {
      if (std::ranges::count(wanted, event.kind) > 0 && rightPart_ &&
          event.printedBefore <= *rightPart_) {
        if (auto suspect = suspectOf(event, run_, failure_)) {
          return suspect;
        }
      }
    }
    return std::nullopt;
  }

  /// A warning on its line says more than the fault itself, and so does an array of no size.
  std::optional<Suspect> firstFault(std::string_view kinds) const {
    auto fault = first(kinds);
    if (!fault) {
      return fault;
    }
    for (const auto& slip : slipsIn(run_)) {
      if (slip.file == fault->file && slip.line == fault->line) {
        return slip;
      }
    }
    const auto sizeless = first("no-size");
    return sizeless ? sizeless : fault;
  }

  std::optional<Suspect> firstSlip() const {
    const auto slips = slipsIn(run_);
    return slips.empty() || !rightPart_ ? std::nullopt : std::optional(slips.front());
  }

 private:
  const TracedRun& run_;
  const Failure& failure_;
  std::optional<std::size_t> rightPart_;
};

std::optional<Suspect> firstOf(std::initializer_list<std::optional<Suspect>> suspects) {
  const auto* found =
      std::ranges::find_if(suspects, [](const auto& one) { return one.has_value(); });
  return found != suspects.end() ? *found : std::nullopt;
}

Watched printsOf(const TracedRun& run) {
  Watched watched{.printed = run.trace.printed};
  for (const auto& print : run.trace.prints) {
    const auto* line = run.map.firstIn(print.stack);
    watched.prints.push_back(line != nullptr
                                 ? Print{print.end, line->file, line->line, print.wording}
                                 : Print{print.end});
  }
  return watched;
}

bool failsAlike(const TracedRun& run, const Failure& failure) {
  return run.judgement.verdict == failure.judgement.verdict &&
         run.judgement.answer == failure.judgement.answer;
}

/// What the harness of a snippet or test saw by itself.
std::optional<Suspect> placeOfFault(const Subject& subject, const Fault& fault) {
  return subject.file(fault.place.file) != nullptr && fault.verdict == Verdict::RuntimeError
             ? std::optional(Suspect{fault.place.file, fault.place.line, fault.cause,
                                     fault.cause.pattern.starts_with("threw")})
             : std::nullopt;
}

Watched watchCrashOrHang(const Subject& subject, const Failure& failure) {
  const auto fault = failure.judgement.fault.value_or(Fault{failure.judgement.verdict});
  const auto run = runTraced(subject, failure.test, {.steps = stepsOfLongRun});
  if (!run) {
    return {.fault = placeOfFault(subject, fault)};
  }
  const Weighing evidence(*run, failure);
  const auto* leap =
      fault.cause.pattern.starts_with("threw") || contains(fault.log, "terminate called after")
          ? run->trace.find("leap")
          : nullptr;
  const auto hang = fault.verdict != Verdict::RuntimeError ? hangIn(subject, *run) : std::nullopt;
  auto watched = printsOf(*run);
  watched.fault = firstOf({hang, evidence.firstFault(memoryFaults),
                           leap != nullptr ? suspectOf(*leap, *run, failure) : std::nullopt,
                           evidence.firstFault(fatalFaults), evidence.first("text-end"),
                           placeOfFault(subject, fault)});
  if (!watched.fault && run->judgement.verdict != fault.verdict) {
    watched.doubt =
        firstOf({evidence.firstSlip(), missingReturnIn(*run), evidence.first("overflow")});
  }
  return watched;
}

/// The marked run differed, so the answer depends on something that was never set.
std::optional<Suspect> unsetValueIn(const TracedRun& marked, const TracedRun& zeroed,
                                    const Failure& failure) {
  const Weighing evidence(marked, failure);
  const auto warned = unsetVariablesIn(zeroed);
  const auto seen = evidence.first("unset unset-cell");
  if (const auto named = std::ranges::find(warned, seen ? seen->line : 0, &Suspect::line);
      named != warned.end()) {
    return *named;
  }
  // An unset element of an array is mostly the trace of a mistake elsewhere.
  if (seen && marked.trace.find("unset-cell") == nullptr) {
    return seen;
  }
  return warned.empty() || marked.trace.find("limit") != nullptr ? std::nullopt
                                                                 : std::optional(warned.front());
}

/// One build is enough unless the answer changes with what unset variables hold.
Watched watchWrongAnswer(const Subject& subject, const Failure& failure) {
  const auto marked =
      runTraced(subject, failure.test, {.unset = Unset::Marked, .steps = stepsOfLightRun});
  if (!marked) {
    return {};
  }
  const auto zeroed =
      failsAlike(*marked, failure)
          ? std::nullopt
          : runTraced(subject, failure.test, {.steps = stepsOfLongRun, .followsValues = true});
  const auto& run = zeroed ? *zeroed : *marked;
  const Weighing evidence(run, failure);
  if (!failsAlike(run, failure)) {  // So the answer was garbage.
    return {.fault =
                firstOf({evidence.firstFault(memoryFaults), evidence.firstSlip(),
                         evidence.firstFault("no-return division"), evidence.first("text-end"),
                         run.trace.find("limit") == nullptr ? missingReturnIn(run) : std::nullopt,
                         evidence.first("overflow")})};
  }
  auto watched = run.trace.find("cut") == nullptr ? printsOf(run) : Watched();
  const auto answer = asciiLowerCased(failure.judgement.answer);
  const bool isNoNumber = contains(answer, "nan") || contains(answer, "inf");
  watched.fault = evidence.firstSlip();
  watched.doubt =
      firstOf({evidence.firstFault(memoryFaults),
               isNoNumber ? evidence.first("real-division") : std::nullopt,
               evidence.first("overflow"), evidence.first("other-input"),
               zeroed && rightPartOf(failure, run.trace) ? unsetValueIn(*marked, run, failure)
                                                         : std::nullopt});
  if (const auto aside = Weighing(*marked, failure).first(mostlyHarmless);
      aside && !watched.doubt) {
    watched.warnings.push_back(
        {aside->why,
         {aside->file, aside->line, 0, excerpt(subject.line(aside->file, aside->line))}});
  }
  return watched;
}

}  // namespace

Watched watchFailure(const Subject& subject, const Failure& failure) {
  return failure.judgement.verdict == Verdict::WrongAnswer ? watchWrongAnswer(subject, failure)
                                                           : watchCrashOrHang(subject, failure);
}

}  // namespace grader::native
