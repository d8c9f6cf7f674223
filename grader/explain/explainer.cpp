#include "grader/explain/explainer.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/logs/log_examiner.hpp"
#include "grader/explain/output/text_edits.hpp"
#include "grader/explain/output/wording_suspect.hpp"
#include "grader/explain/repair/pointer.hpp"
#include "grader/explain/repair/search.hpp"
#include "grader/explain/table.hpp"
#include "grader/kinds/caller_marks.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/run/difference/passage.hpp"

namespace grader {
namespace {

const Examiner& examinerOf(const Subject& subject) {
  const auto* own = examinerFor(subject);
  return own != nullptr ? *own : logExaminer();
}

/// A fault that leaves every value right is not why the case failed.
std::optional<Suspect> wordingToBlame(const Subject& subject, const Failure& failure,
                                      const Watched& seen, const Evidence& evidence) {
  const auto wording = miswordingIn(subject, failure, seen, evidence, editorFor);
  if (wording && (wording->isAllThatIsWrong || !seen.fault)) {
    return wording->suspect;
  }
  return std::nullopt;
}

/// A crash or a time limit loses what was still in the program's buffer.
void restoreLostOutput(FailedCase& shown, const Failure& failure, const Watched& seen,
                       const Problem& problem) {
  const auto& [test, judgement, visible] = failure;
  if (!judgement.fault || !seen.printed || test.checks.at(judgement.check).name != stdoutCheck) {
    return;
  }
  const bool isCalled = problem.notation() != nullptr && seen.printed->starts_with(callerMark);
  const std::string printed(isCalled ? markedPart(*seen.printed, 1) : *seen.printed);
  if (printed.size() > judgement.answer.size() && printed.starts_with(judgement.answer)) {
    shown.got = excerpt(withoutLastLineEnds(printed));
    if (problem.notation() == nullptr) {
      shown.passage = passageWhereItStops(test, judgement.check, printed, problem.comparison);
    }
  }
}

bool isInSource(const Subject& subject, const Suspect& suspect) {
  const auto* file = subject.file(suspect.file);
  return file != nullptr && suspect.line >= 1 && suspect.line <= lines(file->bytes).size();
}

/// Time spent waiting is no work that a search could count.
bool wasWaiting(const Subject& subject, const Failure* failure) {
  return failure != nullptr && failure->judgement.fault &&
         failure->judgement.fault->cause == tooIdle(subject.problem().limits).cause;
}

void addAsWarning(Evidence& evidence, const Subject& subject, const Suspect& finding) {
  const bool isWarnedOf = std::ranges::any_of(evidence.warnings, [&](const Diagnostic& warning) {
    return warning.place.file == finding.file && warning.place.line == finding.line;
  });
  if (!finding.quotesHiddenCase && !isWarnedOf) {
    const auto text = trimmed(subject.line(finding.file, finding.line));
    evidence.warnings.push_back({finding.why, {finding.file, finding.line, 0, excerpt(text)}});
  }
}

/// An import or a brace that is not there has no line, and the compiler's error says more. Wrong
/// wording can often be made up for in the text of the next statement.
bool saysLessThanQuick(const Draft& repair, const Evidence& evidence, bool quickBlamesWording) {
  return evidence.error ? contains(repair.edits().front().after, "\n")
                        : quickBlamesWording && repair.onlyRewords();
}

void addRepair(Evidence& evidence, const Subject& subject, const Symptom& symptom,
               const Watched& seen, bool quickBlamesWording) {
  const auto quick = evidence.suspect;
  evidence.suspect = seen.cause ? seen.cause : quick;
  const auto [repaired, isBeyondRepair] =
      findRepair(subject, evidence, symptom, seen, {editorFor, textEdits});
  const bool isSymptom = seen.isSymptom && !quickBlamesWording;
  if (isSymptom && isBeyondRepair) {
    evidence.suspect = seen.cause;
  }
  if (repaired) {
    evidence.repair = {repaired->draft.edits()};
    if (!quick || !saysLessThanQuick(repaired->draft, evidence, quickBlamesWording)) {
      evidence.suspect = suspectOf(*repaired, evidence.suspect);
    }
  }
  // Where the run went wrong is still worth knowing when the line to change is another.
  const auto* failure = std::get_if<Failure>(&symptom);
  const bool brokeOff = failure != nullptr && failure->judgement.verdict != Verdict::WrongAnswer;
  if (quick && (brokeOff || isSymptom) &&
      (!evidence.suspect || evidence.suspect->line != quick->line)) {
    addAsWarning(evidence, subject, *quick);
  }
}

}  // namespace

void FailureExplainer::explain(const CheckedSuite& suite, const Solution& solution,
                               const Failure* failure, Evidence& evidence) const {
  const Subject subject{suite, asText(solution, evidence.spareUsed), runners_, toolchain_};
  Watched seen;
  std::optional<Suspect> wording;
  std::optional<Suspect> suspect;
  std::optional<Symptom> symptom;
  if (failure != nullptr && evidence.counterexample) {
    symptom = *failure;
    seen = examinerOf(subject).watch(subject, *failure);
    restoreLostOutput(*evidence.counterexample, *failure, seen, suite.problem());
    evidence.warnings.insert(evidence.warnings.end(), seen.warnings.begin(), seen.warnings.end());
    wording = wordingToBlame(subject, *failure, seen, evidence);
    const auto& watched = seen.fault ? seen.fault : seen.doubt;
    suspect = wording ? wording : watched;
    for (auto* finding : {&suspect, &seen.cause}) {
      if (*finding && failure->visible) {
        (*finding)->quotesHiddenCase = false;
      }
    }
  } else if (evidence.error) {
    symptom = *evidence.error;
    suspect = examinerOf(subject).blame(subject, *evidence.error);
  }
  if (suspect && isInSource(subject, *suspect)) {
    evidence.suspect = std::move(suspect);
  }
  if (depth_ == Depth::Deep && symptom && !wasWaiting(subject, failure)) {
    addRepair(evidence, subject, *symptom, seen, wording.has_value());
  } else if (seen.cause) {
    addAsWarning(evidence, subject, *seen.cause);
  }
}

}  // namespace grader
