#include "grader/explain/native/weighing.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/explain/native/findings.hpp"

namespace grader::native {
namespace {

/// How much was printed before the first character that is wrong in more than spacing or case.
/// Nothing if there is no such character.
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

bool isOnLine(const auto& place, const SourceLine* line) {
  return line != nullptr && line->line == place.line && line->file == place.file;
}

}  // namespace

std::optional<Suspect> firstOf(std::initializer_list<std::optional<Suspect>> suspects) {
  const auto* found =
      std::ranges::find_if(suspects, [](const auto& one) { return one.has_value(); });
  return found != suspects.end() ? *found : std::nullopt;
}

Weighing::Weighing(const Subject& subject, const TracedRun& run, const Failure& failure)
    : run_(run),
      failure_(failure),
      rightPart_(rightPartOf(failure, run.trace)),
      slips_(slipsIn(subject, run)) {}

const Event* Weighing::firstEvent(std::string_view kinds) const {
  const auto wanted = words(kinds);
  const auto found = std::ranges::find_if(run_.trace.events, [&](const Event& event) {
    return std::ranges::count(wanted, event.kind) > 0 && rightPart_ &&
           event.printedBefore <= *rightPart_ && run_.map.firstIn(event.stack) != nullptr;
  });
  return found != run_.trace.events.end() ? &*found : nullptr;
}

std::optional<Suspect> Weighing::first(std::string_view kinds) const {
  const auto* event = firstEvent(kinds);
  return event != nullptr ? suspectOf(*event, run_, failure_) : std::nullopt;
}

std::optional<Suspect> Weighing::firstCause(std::string_view kinds) const {
  const auto* event = firstEvent(kinds);
  if (event == nullptr) {
    return std::nullopt;
  }
  for (const auto call : event->stack) {
    for (const auto& slip : slips_) {
      if (isOnLine(slip.warnedAt, run_.map.at(call))) {
        return slip.suspect;
      }
    }
  }
  const auto earlier = std::ranges::find(slips_, event->kind, &WarnedSlip::leadsTo);
  return earlier != slips_.end() ? earlier->suspect : suspectOf(*event, run_, failure_);
}

bool Weighing::isSlip(const Suspect& suspect) const {
  return std::ranges::any_of(slips_, [&](const WarnedSlip& slip) {
    return slip.suspect.line == suspect.line && slip.suspect.file == suspect.file;
  });
}

bool Weighing::prints(const Suspect& statement) const {
  return std::ranges::any_of(run_.trace.prints, [&](const TracedPrint& print) {
    return isOnLine(statement, run_.map.firstIn(print.stack));
  });
}

bool Weighing::printsOnlyRightly(const Suspect& statement) const {
  return run_.trace.printed == failure_.judgement.answer && prints(statement) &&
         std::ranges::none_of(run_.trace.prints, [&](const TracedPrint& print) {
           return print.end >= rightPart_ && isOnLine(statement, run_.map.firstIn(print.stack));
         });
}

std::optional<Suspect> Weighing::firstSlip() const {
  const auto found = std::ranges::find_if(slips_, [&](const WarnedSlip& slip) {
    return slip.harm == WarnedSlip::Harm::Always ||
           (slip.harm == WarnedSlip::Harm::ToItsOutput && !printsOnlyRightly(slip.suspect));
  });
  return rightPart_ && found != slips_.end() ? std::optional(found->suspect) : std::nullopt;
}

std::optional<Suspect> firstWhenMarked(const Subject& subject, const Failure& failure,
                                       std::string_view kinds) {
  const auto marked =
      runTraced(subject, failure.test, {.unset = Unset::Marked, .steps = stepsOfLightRun});
  return marked ? Weighing(subject, *marked, failure).first(kinds) : std::nullopt;
}

}  // namespace grader::native
