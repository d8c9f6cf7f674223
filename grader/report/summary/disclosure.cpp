#include "grader/report/summary/disclosure.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

constexpr std::string_view beforeAdvice = "; ";

bool endsInTeachersAdvice(std::string_view english) {
  constexpr auto signs = std::to_array<std::string_view>(
      {"adjustments.yaml", "grade again", "score", "settle", "roster", "column"});
  const auto last = english.rfind(beforeAdvice);
  return last != std::string_view::npos && std::ranges::any_of(signs, [&](std::string_view sign) {
           return contains(english.substr(last), sign);
         });
}

bool isTeachersTrouble(const Diagnostic& warning) {
  constexpr auto starts = std::to_array<std::string_view>(
      {"the search for the cause", "own_tests needs", "the problem's own"});
  return std::ranges::any_of(
      starts, [&](std::string_view start) { return warning.message.pattern.starts_with(start); });
}

}  // namespace

const FailedCase* failureForStudent(const Grade& grade, const Presentation& presentation) {
  const auto& smallest = grade.evidence.counterexample;
  if (smallest && (smallest->visible || !presentation.hideCounterexamples)) {
    return &*smallest;
  }
  const auto visible = std::ranges::find_if(grade.evidence.failures, &FailedCase::visible);
  return visible == grade.evidence.failures.end() ? nullptr : &*visible;
}

std::optional<Diagnostic> errorForStudent(const Grade& grade, const Wording& say) {
  // With no sources the trouble was in finding them, before the suite came into it.
  const bool isTheirs = grade.verdict != Verdict::NotGraded || grade.evidence.sources.empty();
  if (!grade.evidence.error || !isTheirs) {
    return std::nullopt;
  }
  const auto& error = *grade.evidence.error;
  return endsInTeachersAdvice(error.message.pattern) ? withoutTeachersAdvice(error, say) : error;
}

std::optional<Suspect> suspectForStudent(const Grade& grade, const Presentation& presentation) {
  auto suspect = grade.evidence.suspect;
  if (suspect && suspect->quotesHiddenCase && presentation.hideCounterexamples) {
    suspect->why = Message("a hidden case points to a mistake on this line");
  }
  return suspect;
}

const Repair* repairForStudent(const Grade& grade, const Presentation& presentation) {
  return grade.evidence.repair && presentation.showRepairs ? &*grade.evidence.repair : nullptr;
}

std::vector<Diagnostic> warningsForStudent(const std::vector<Diagnostic>& warnings,
                                           const Wording& say) {
  std::vector<Diagnostic> told;
  for (const auto& warning : warnings) {
    if (!isTeachersTrouble(warning)) {
      told.push_back(withoutTeachersAdvice(warning, say));
    }
  }
  return told;
}

Diagnostic withoutTeachersAdvice(const Diagnostic& diagnostic, const Wording& say) {
  auto told = say.translated(diagnostic);
  if (auto& pattern = told.message.pattern; endsInTeachersAdvice(diagnostic.message.pattern)) {
    pattern.erase(std::min(pattern.rfind(beforeAdvice), pattern.size()));
  }
  return told;
}

}  // namespace grader
