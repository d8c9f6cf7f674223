#include "grader/explain/native/wrong_answer.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/library_use.hpp"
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
    watched.fault = getlineAfterValue(run_, failure_);
    if (watched.fault || !evidence_.hasWrongValue()) {
      return watched;
    }
    watched.fault = run_.differsFrom(failure_) ? sourceOfGarbage() : evidence_.firstSlip();
    if (!watched.fault) {
      watched.fault = asSymptom(missingReturnIn(marked_));
    }
    if (!watched.fault) {
      watched.doubt = likelyCause();
    }
    if (const auto found = firstOf({watched.fault, watched.doubt})) {
      watched.isSymptom = symptoms_.contains(found->why.pattern) && !evidence_.isSlip(*found);
    } else {
      watched.warnings = asides();
    }
    return watched;
  }

 private:
  bool dependsOnUnset() const { return &run_ != &marked_; }
  bool isUnsetIndex() const {
    constexpr std::string_view kinds = "index before-start crash";
    return ofMarked_.saw(kinds) && !evidence_.saw(kinds);
  }

  /// In a program with several mistakes, such a fault mostly follows from another line's.
  std::optional<Suspect> asSymptom(std::optional<Suspect> fault) {
    if (fault) {
      symptoms_.insert(fault->why.pattern);
    }
    return fault;
  }

  /// An array that was made before its size was read explains any fault in using it.
  std::optional<Suspect> causeInMemory(std::string_view kinds) {
    const auto fault = evidence_.firstCause(kinds);
    return asSymptom(firstOf(
        {fault ? ofMarked_.first("no-size") : std::nullopt, bounds_.ifItIsTheCause(fault)}));
  }

  std::optional<Suspect> sourceOfGarbage() {
    return firstOf(
        {causeOfEmptyAccess(subject_, run_, failure_, evidence_), causeInMemory(memoryFaults),
         evidence_.firstSlip(), evidence_.firstCause("no-return division"),
         run_.judgement.passed() ? asSymptom(evidence_.first("text-end")) : std::nullopt});
  }

  std::optional<Suspect> likelyCause() {
    const auto answer = asciiLowerCased(failure_.judgement.answer);
    const bool isNoNumber = contains(answer, "nan") || contains(answer, "inf");
    // What goes wrong after a value was not read comes from that.
    return firstOf({evidence_.first("other-input"), failedRead(evidence_),
                    asSymptom(bounds_.readThatDecides()), causeInMemory("index freed"),
                    isNoNumber ? evidence_.first("real-division") : std::nullopt,
                    evidence_.first("overflow"), dependsOnUnset() ? unsetValue() : std::nullopt});
  }

  /// Only a variable that the compiler names, or a member. Another unset value that has no name has
  /// been copied, or is an element that a mistake elsewhere left out. An index was most likely
  /// meant to start at zero, as it did when graded.
  std::optional<Suspect> unsetValue() const {
    if (auto vector = ofMarked_.saw("throw") ? ofMarked_.first("unsized") : std::nullopt) {
      return vector;
    }
    if (isUnsetIndex()) {
      return std::nullopt;
    }
    const auto warned = unsetVariablesIn(run_);
    const auto seen = ofMarked_.first("unset unset-cell");
    if (const auto named = std::ranges::find(warned, seen ? seen->line : 0, &Suspect::line);
        named != warned.end()) {
      return *named;
    }
    if (auto member = unsetMember(marked_, ofMarked_)) {
      return member;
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
  std::set<std::string> symptoms_;  ///< By their sentences.
};

/// A container's own check ends the run. If no mark led there, a second build would end there too.
bool stoppedJustOutside(const Trace& trace) {
  constexpr std::int64_t near = 1000;
  const auto isOfMark = [](const Event& event) {
    return event.kind.starts_with("unset") || event.kind == "unsized";
  };
  if (trace.events.empty() || std::ranges::any_of(trace.events, isOfMark)) {
    return false;
  }
  const auto& last = trace.events.back();
  return std::ranges::count(words("no-element before-start past-end"), last.kind) > 0 &&
         last.number > -near && last.number < near;
}

}  // namespace

Watched watchWrongAnswer(const Subject& subject, const Failure& failure) {
  const auto marked =
      runTraced(subject, failure.test, {.unset = Unset::Marked, .steps = stepsOfLightRun});
  if (!marked) {
    return {};
  }
  const auto zeroed =
      marked->failsAs(failure) || stoppedJustOutside(marked->trace)
          ? std::nullopt
          : runTraced(subject, failure.test, {.steps = stepsOfLongRun, .followsValues = true});
  return WrongAnswerWatch(subject, failure, *marked, zeroed ? *zeroed : *marked).result();
}

}  // namespace grader::native
