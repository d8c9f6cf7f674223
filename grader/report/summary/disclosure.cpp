#include "grader/report/summary/disclosure.hpp"

#include <algorithm>

namespace grader {

const FailedCase* failureForStudent(const Grade& grade, const Presentation& presentation) {
  const auto& smallest = grade.evidence.counterexample;
  if (smallest && (smallest->visible || !presentation.hideCounterexamples)) {
    return &*smallest;
  }
  const auto visible = std::ranges::find_if(grade.evidence.failures, &FailedCase::visible);
  return visible == grade.evidence.failures.end() ? nullptr : &*visible;
}

const Diagnostic* errorForStudent(const Grade& grade) {
  // With no sources the trouble was in finding them, before the suite came into it.
  const bool isTheirs = grade.verdict != Verdict::NotGraded || grade.evidence.sources.empty();
  return grade.evidence.error && isTheirs ? &*grade.evidence.error : nullptr;
}

}  // namespace grader
