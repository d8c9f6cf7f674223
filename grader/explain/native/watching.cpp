#include "grader/explain/native/watching.hpp"

#include <algorithm>
#include <map>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/edits/survey.hpp"
#include "grader/explain/native/findings.hpp"
#include "grader/explain/native/hang.hpp"
#include "grader/explain/native/out_of_bounds.hpp"
#include "grader/explain/native/warnings.hpp"
#include "grader/explain/native/weighing.hpp"
#include "grader/languages/native/watches.hpp"

namespace grader::native {
namespace {

constexpr std::uint64_t stepsOfLightRun = 2'000'000;
constexpr std::uint64_t stepsOfLongRun = 20'000'000;

constexpr std::string_view memoryFaults = "index read write container null freed freed-twice";
constexpr std::string_view fatalFaults = "division no-return recursion crash";

std::optional<Suspect> firstOf(std::initializer_list<std::optional<Suspect>> suspects) {
  const auto* found =
      std::ranges::find_if(suspects, [](const auto& one) { return one.has_value(); });
  return found != suspects.end() ? *found : std::nullopt;
}

/// One character comes by value, so only its line shows whether the statement spells it.
std::optional<std::string> spelledCharacter(std::string_view text, std::string_view line) {
  const auto spelling = "'" + replaced(replaced(text, "\n", "\\n"), "\t", "\\t") + "'";
  return text.size() == 1 && contains(line, spelling) ? std::optional(std::string(text))
                                                      : std::nullopt;
}

Watched printsOf(const Subject& subject, const TracedRun& run) {
  Watched watched{.printed = run.trace.printed};
  std::map<const SourceLine*, std::string_view>
      texts;  // Finding a line takes a pass over its file.
  std::size_t begin = 0;
  for (const auto& [end, wording, stack] : run.trace.prints) {
    const auto text = std::string_view(run.trace.printed).substr(begin, end - begin);
    begin = end;
    const auto* line = run.map.firstIn(stack);
    if (line == nullptr) {
      watched.prints.push_back({end});
      continue;
    }
    if (!texts.contains(line)) {
      texts[line] = subject.line(line->file, line->line);
    }
    watched.prints.push_back(
        {end, line->file, line->line, wording ? wording : spelledCharacter(text, texts[line])});
  }
  return watched;
}

bool isUncaughtException(const Fault& fault) {
  return fault.cause.pattern.starts_with("threw") || contains(fault.log, "terminate called after");
}

/// What the harness of a snippet or test saw by itself.
std::optional<Suspect> placeOfFault(const Subject& subject, const Fault& fault) {
  if (subject.file(fault.place.file) == nullptr || fault.verdict != Verdict::RuntimeError) {
    return std::nullopt;
  }
  const auto why = isUncaughtException(fault) ? uncaughtException() : fault.cause;
  return Suspect{fault.place.file, fault.place.line, why, !why.values.empty()};
}

std::optional<Suspect> lastThrowIn(const TracedRun& run, const Failure& failure) {
  const auto* event = run.trace.find("throw");
  return event != nullptr && run.trace.find("many-throws") == nullptr
             ? suspectOf(*event, run, failure)
             : std::nullopt;
}

/// An array that was made before its size was read explains any fault in using it.
std::optional<Suspect> unsizedArrayBehind(const std::optional<Suspect>& memoryFault,
                                          const Weighing& marked) {
  return memoryFault ? marked.first("no-size") : std::nullopt;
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
  const bool isAlone = subject.solution.files.size() == 1 && subject.problem().provided.empty();
  const auto place = isAlone && fault.cause.pattern == "exited with code {}"
                         ? native_edits::surveyOf(subject, std::nullopt).failingExit
                         : std::nullopt;
  if (!place) {
    return std::nullopt;
  }
  return Suspect{place->file, place->line,
                 Message("this ends the program with a code other than 0, which means failure")};
}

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
  watched.fault =
      firstOf({watchesFor(subject.problem().memoryChecks).empty() ? std::nullopt : known,
               fault.verdict != Verdict::RuntimeError ? hangIn(subject, *run) : std::nullopt,
               unsizedArrayBehind(memoryFault, evidence), memoryFault,
               isUncaughtException(fault) ? lastThrowIn(*run, failure) : std::nullopt,
               evidence.firstCause(fatalFaults), known});
  // The traced build has margins, and no optimiser to turn a slip into a crash.
  if (!watched.fault && run->judgement.verdict != fault.verdict) {
    watched.fault = firstOf({evidence.firstSlip(), evidence.first("text-end")});
    watched.doubt = firstOf({missingReturnIn(*run), evidence.first("overflow")});
  }
  return watched;
}

/// Looks at a wrong answer through a run in which unset variables are marked and, if that changed
/// the answer, through one in which they are zero.
class WrongAnswerWatch {
 public:
  WrongAnswerWatch(const Subject& subject, const Failure& failure, const TracedRun& marked,
                   const TracedRun& run)
      : subject_(subject),
        failure_(failure),
        marked_(marked),
        run_(run),
        ofMarked_(subject, marked, failure),
        evidence_(subject, run, failure),
        bounds_(run, failure, evidence_) {}

  Watched result() {
    auto watched = printsOf(subject_, run_);
    if (!evidence_.hasWrongValue()) {
      return watched;
    }
    watched.fault = run_.differsFrom(failure_) ? sourceOfGarbage() : evidence_.firstSlip();
    if (!watched.fault) {
      watched.fault = missingReturnIn(marked_);
    }
    if (!watched.fault) {
      watched.doubt = likelyCause();
    }
    if (!watched.fault && !watched.doubt) {
      watched.warnings = asides();
    }
    return watched;
  }

 private:
  bool dependsOnUnset() const { return &run_ != &marked_; }

  std::optional<Suspect> causeInMemory(std::string_view kinds) {
    const auto fault = evidence_.firstCause(kinds);
    return firstOf({unsizedArrayBehind(fault, ofMarked_), bounds_.ifItIsTheCause(fault)});
  }

  std::optional<Suspect> sourceOfGarbage() {
    return firstOf({causeInMemory(memoryFaults), evidence_.firstSlip(),
                    evidence_.firstCause("no-return division"),
                    run_.judgement.passed() ? evidence_.first("text-end") : std::nullopt});
  }

  std::optional<Suspect> likelyCause() {
    const auto answer = asciiLowerCased(failure_.judgement.answer);
    const bool isNoNumber = contains(answer, "nan") || contains(answer, "inf");
    // What goes wrong after a value was not read comes from that.
    return firstOf({evidence_.first("other-input"), bounds_.readThatDecides(),
                    causeInMemory("index freed"),
                    isNoNumber ? evidence_.first("real-division") : std::nullopt,
                    evidence_.first("overflow"), dependsOnUnset() ? unsetValue() : std::nullopt});
  }

  /// Only a variable that the compiler names. An unset value that has no name has been copied, or
  /// is an element that a mistake elsewhere left out.
  std::optional<Suspect> unsetValue() const {
    const auto warned = unsetVariablesIn(run_);
    const auto seen = ofMarked_.first("unset unset-cell");
    if (const auto named = std::ranges::find(warned, seen ? seen->line : 0, &Suspect::line);
        named != warned.end()) {
      return *named;
    }
    return warned.empty() || marked_.wasStopped() ? std::nullopt : std::optional(warned.front());
  }

  /// True of the run, but seldom on the line that has to change.
  std::vector<Diagnostic> asides() const {
    const auto aside =
        firstOf({evidence_.first("index read write"),
                 dependsOnUnset() ? ofMarked_.first("unset unset-cell") : std::nullopt,
                 evidence_.first("text-end")});
    if (!aside) {
      return {};
    }
    return {{aside->why,
             {aside->file, aside->line, 0, excerpt(subject_.line(aside->file, aside->line))}}};
  }

  const Subject& subject_;
  const Failure& failure_;
  const TracedRun& marked_;
  const TracedRun& run_;
  Weighing ofMarked_;
  Weighing evidence_;
  OutOfBounds bounds_;
};

Watched watchWrongAnswer(const Subject& subject, const Failure& failure) {
  const auto marked =
      runTraced(subject, failure.test, {.unset = Unset::Marked, .steps = stepsOfLightRun});
  if (!marked) {
    return {};
  }
  const auto zeroed =
      marked->failsAs(failure)
          ? std::nullopt
          : runTraced(subject, failure.test, {.steps = stepsOfLongRun, .followsValues = true});
  return WrongAnswerWatch(subject, failure, *marked, zeroed ? *zeroed : *marked).result();
}

}  // namespace

Watched watchFailure(const Subject& subject, const Failure& failure) {
  return failure.judgement.verdict == Verdict::WrongAnswer ? watchWrongAnswer(subject, failure)
                                                           : watchCrashOrHang(subject, failure);
}

}  // namespace grader::native
