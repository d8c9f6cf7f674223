#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/explain/java/exceptions.hpp"
#include "grader/explain/java/java.hpp"
#include "grader/explain/java/mistakes.hpp"
#include "grader/explain/java/rehearsal_jvm.hpp"
#include "grader/explain/java/slips.hpp"
#include "grader/explain/java/source_jobs.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {

namespace explain_java {
namespace {

/// Still enough to print some hundred kilobytes.
constexpr std::size_t fewSteps = 30'000'000;
constexpr std::size_t stepsForGrowing = 100'000'000;
constexpr Duration longestWatch{1000};

/// JUnit's own `timeout` fails a test as an assertion does.
bool hasTimedOutByItself(const Judgement& judgement) {
  const auto cause = judgement.fault ? judgement.fault->cause.text() : "";
  return contains(cause, "timed out after") || contains(cause, "exceeded timeout of");
}

std::size_t stepsToWatch(const Judgement& judgement, const Limits& limits) {
  const auto verdict = judgement.verdict;
  if (hasTimedOutByItself(judgement)) {
    return fewSteps;  // To run out before the test's clock does.
  }
  if (verdict == Verdict::OutputLimit || verdict == Verdict::MemoryLimit) {
    return verdict == Verdict::OutputLimit ? fewSteps : stepsForGrowing;
  }
  return static_cast<std::size_t>(
      std::chrono::nanoseconds(std::min(limits.time / 2, longestWatch)).count());
}

/// Of the one call on that line that prints.
std::optional<std::string> wordingAt(const Records& source, const Print& print) {
  const auto covers = [&](const TrialRecord& call) {
    return call.word == "print" && call.text(0) == print.file && numberIn(call, 1) <= print.line &&
           print.line <= numberIn(call, 2);
  };
  return std::ranges::count_if(source, covers) == 1
             ? std::optional(std::ranges::find_if(source, covers)->text(3))
             : std::nullopt;
}

void addPrints(Watched& seen, const Subject& subject, const Records& source, const Records& run) {
  for (const auto& record : run) {
    if (record.word == "printed") {
      seen.printed = record.text(0);
    } else if (record.word == "print" && seen.printed) {
      const auto* file = fileOfFrame(subject, record.text(0));
      Print print{std::min(numberIn(record, 2), seen.printed->size()),
                  file != nullptr ? file->name : "", numberIn(record, 1)};
      print.wording = wordingAt(source, print);
      seen.prints.push_back(std::move(print));
    }
  }
}

/// A loop is the better lead: the methods that it calls are as busy as it is.
std::optional<Suspect> stuckIn(const std::vector<const TrialRecord*>& places, const Records& run) {
  std::optional<Suspect> recursion;
  for (const auto& record : run) {
    if (record.word != "stuck" || numberIn(record, 0) >= places.size()) {
      continue;
    }
    const auto& place = *places[numberIn(record, 0)];
    if (place.text(2) == "loop") {
      return Suspect{place.text(0), numberIn(place, 1),
                     Message("this loop does not end, or takes far too long")};
    }
    if (place.text(2) == "recursion" && !recursion) {
      recursion = {place.text(0), numberIn(place, 1),
                   Message("this recursion does not end, or makes far too many calls")};
    }
  }
  return recursion;
}

Watched watchInstrumented(const Subject& subject, const Failure& failure) {
  if (!RehearsalJvm::suits(subject)) {
    return {};
  }
  const auto source = ask(subject, "instrument");
  std::vector<const TrialRecord*> places;
  for (const auto& record : source) {
    if (record.word == "place") {
      places.push_back(&record);
    }
  }
  const auto verdict = failure.judgement.verdict;
  Watched seen;
  try {
    RehearsalJvm jvm(subject, source, places.size());
    const auto [run, fault] = jvm.watch(
        {.stepLimit = stepsToWatch(failure.judgement, subject.problem().limits), .isTraced = true},
        failure.test);
    addPrints(seen, subject, source, run);
    if (verdict != Verdict::WrongAnswer || hasTimedOutByItself(failure.judgement)) {
      // The rehearsal server has a smaller stack, which an endless recursion fills in time.
      const bool overflows =
          fault && contains(fault->cause.text() + fault->log, "StackOverflowError");
      seen.fault = overflows ? throwerOf(subject, *fault) : stuckIn(places, run);
    }
  } catch (const CompileError&) {
    return {};  // Such as for a method that counting steps makes too long.
  }
  return seen;
}

bool answersByPrinting(const Subject& subject, const Case& test) {
  const auto& problem = subject.problem();
  return problem.tests.empty() && !problem.kind->valueComparison(problem.comparison, test);
}

bool hasOwnWording(const Print& print) {
  return print.wording && !trimmed(replaced(*print.wording, "%s", "")).empty();
}

class JavaExaminer : public Examiner {
 public:
  std::optional<Suspect> blame(const Subject& subject,
                               const Diagnostic& compileError) const override {
    return mistakeBehind(subject, compileError).suspect;
  }

  Watched watch(const Subject& subject, const Failure& failure) const override {
    const auto& [test, judgement, visible] = failure;
    const auto fault = judgement.fault.value_or(Fault{judgement.verdict});
    if (isAbsence(judgement)) {
      return {absenceBehind(subject, failure).suspect};
    }
    if (auto other = otherExceptionIn(fault)) {
      return {std::move(other)};
    }
    // Java has written out all that was printed by then, so there is no need to run it again.
    if (judgement.verdict == Verdict::RuntimeError) {
      const auto slip = slipBehind(subject, failure);
      return {slip ? slip : throwerOf(subject, fault)};
    }
    if (judgement.verdict != Verdict::WrongAnswer || hasTimedOutByItself(judgement)) {
      const bool wasIdle = fault.cause == tooIdle(subject.problem().limits).cause;
      return wasIdle ? Watched() : watchInstrumented(subject, failure);
    }
    if (auto slip = slipBehind(subject, failure)) {
      return {std::move(slip)};
    }
    auto seen = answersByPrinting(subject, test) ? watchInstrumented(subject, failure) : Watched();
    if (std::ranges::none_of(seen.prints, hasOwnWording)) {
      seen.fault = misspeltLiteralIn(subject, failure);
    }
    return seen;
  }
};

}  // namespace
}  // namespace explain_java

const Examiner& javaExaminer() {
  static const explain_java::JavaExaminer examiner;
  return examiner;
}

}  // namespace grader
