#include "grader/explain/native/wrong_answer.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/out_of_bounds.hpp"
#include "grader/explain/native/prints.hpp"
#include "grader/explain/native/warnings.hpp"
#include "grader/explain/native/weighing.hpp"

namespace grader::native {
namespace {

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
  bool isUnsetIndex() const {
    return ofMarked_.saw("index crash") && !evidence_.saw("index crash");
  }

  /// An array that was made before its size was read explains any fault in using it.
  std::optional<Suspect> causeInMemory(std::string_view kinds) {
    const auto fault = evidence_.firstCause(kinds);
    return firstOf(
        {fault ? ofMarked_.first("no-size") : std::nullopt, bounds_.ifItIsTheCause(fault)});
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
  /// is an element that a mistake elsewhere left out. An index was most likely meant to start at
  /// zero, as it did when graded.
  std::optional<Suspect> unsetValue() const {
    if (isUnsetIndex()) {
      return std::nullopt;
    }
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

}  // namespace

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

}  // namespace grader::native
