#include "grader/explain/native/library_use.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/explain/native/findings.hpp"

namespace grader::native {
namespace {

/// A comparison with a huge number, which is about a size and guards the line of `access`.
bool isWrappedSize(const Subject& subject, const SourceLine* comparison, const SourceLine& access) {
  if (comparison == nullptr || comparison->file != access.file ||
      comparison->function != access.function || comparison->line > access.line) {
    return false;
  }
  const auto line = replaced(subject.line(comparison->file, comparison->line), " ", "");
  return contains(line, "size()-") || contains(line, "length()-");
}

}  // namespace

std::optional<Suspect> getlineAfterValue(const TracedRun& run, const Failure& failure) {
  constexpr int mostCalls = 4;
  int tried = 0;
  for (const auto& event : run.trace.events) {
    if (event.kind == "rest-of-line" && !run.judgement.passed() && ++tried <= mostCalls &&
        run.again({.skipsRestOfLine = static_cast<Address>(event.number)}).passed()) {
      return suspectOf(event, run, failure);
    }
  }
  return std::nullopt;
}

std::optional<Suspect> failedRead(const Weighing& evidence) {
  return evidence.first(evidence.saw("read-on") ? "large-input decimal-input no-number"
                                                : "large-input decimal-input");
}

std::optional<Suspect> causeOfEmptyAccess(const Subject& subject, const TracedRun& run,
                                          const Failure& failure, const Weighing& evidence) {
  const auto& fault = failure.judgement.fault;
  const bool isThrown = fault && contains(fault->cause.text() + fault->log, "size() (which is 0)");
  const auto* event =
      isThrown ? run.trace.find("throw") : evidence.firstEvent("no-element before-start");
  const auto* access = event != nullptr ? run.map.firstIn(event->stack) : nullptr;
  if (access == nullptr) {
    return std::nullopt;
  }
  if (auto unsized = evidence.first("unsized"); unsized && event->number >= 0) {
    return unsized;
  }
  if (const auto* wrapped = run.trace.find("wrapped");
      wrapped != nullptr && isWrappedSize(subject, run.map.firstIn(wrapped->stack), *access)) {
    return suspectOf(*wrapped, run, failure);
  }
  return evidence.saw("zero-sized") && event->number >= 0
             ? firstWhenMarked(subject, failure, "unsized")
             : std::nullopt;
}

std::optional<Suspect> unsetMember(const TracedRun& marked, const Weighing& evidence) {
  const auto* event = evidence.firstEvent("unset-cell");
  const auto* line = event != nullptr ? marked.map.firstIn(event->stack) : nullptr;
  if (line == nullptr || !line->hasScope || event->number == 0) {
    return std::nullopt;
  }
  return Suspect{
      line->file, line->line,
      Message("this uses a member that has no value yet: see that the constructor gives it one")};
}

}  // namespace grader::native
