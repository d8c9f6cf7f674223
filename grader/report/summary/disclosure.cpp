#include "grader/report/summary/disclosure.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <string>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/model/source_lines.hpp"

namespace grader {
namespace {

constexpr std::string_view beforeAdvice = "; ";

bool endsInTeachersAdvice(std::string_view english) {
  constexpr auto signs = std::to_array<std::string_view>(
      {"adjustments.yaml", "grade again", "the score", "its score", "to settle", "roster"});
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

/// Its words and numbers, but for single characters, which any text has.
std::set<std::string> termsOf(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, ' ');
  std::set<std::string> terms;
  for (const auto word : words(text)) {
    if (word.size() > 1) {
      terms.emplace(word);
    }
  }
  return terms;
}

/// Whether it writes a word or number that the student has seen nowhere, and a hidden case has.
bool quotesHiddenCase(const Repair& repair, const Evidence& evidence) {
  std::string seen;
  std::string hidden;
  const auto add = [&](const FailedCase& failure) {
    (failure.visible ? seen : hidden) +=
        joined({failure.input, failure.command, failure.expected,
                failure.passage ? failure.passage->expected : "", ""},
               " ");
  };
  std::ranges::for_each(evidence.failures, add);
  if (evidence.counterexample) {
    add(*evidence.counterexample);
  }
  // In a string's literal, the letter of an escape is no part of the word after it.
  const auto asPrinted = [](std::string_view code) {
    return replaced(replaced(code, "\\n", " "), "\\t", " ") + " ";
  };
  for (const auto& source : evidence.sources) {
    seen += asPrinted(source.text);
  }
  std::string written;
  for (const auto& edit : repair.edits) {
    written += asPrinted(onWholeLine(edit, evidence).after);
  }
  const auto known = termsOf(seen);
  const auto secret = termsOf(hidden);
  return std::ranges::any_of(termsOf(written), [&](const std::string& term) {
    return secret.contains(term) && !known.contains(term);
  });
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
  const auto& repair = grade.evidence.repair;
  if (!repair || !presentation.showRepairs ||
      (presentation.hideCounterexamples && quotesHiddenCase(*repair, grade.evidence))) {
    return nullptr;
  }
  return &*repair;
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
