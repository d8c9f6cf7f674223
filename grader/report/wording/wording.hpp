#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "grader/model/result.hpp"

namespace grader {

/// Translations by their English pattern.
using PhraseBook = std::map<std::string, std::string, std::less<>>;

const PhraseBook& phraseBookOf(ReportLanguage language);

/// Says things in the reader's language, or in English where it has no translation.
class Wording {
 public:
  explicit Wording(ReportLanguage language = ReportLanguage::English)
      : language_(language), phrases_(&phraseBookOf(language)) {}

  std::string language() const { return std::string(nameOf(language_)); }

  /// A report's own words. Of `{} rule|{} rules`, the first value picks a form.
  template <typename... Values>
  std::string operator()(std::string_view pattern, const Values&... values) const {
    return phrase(Message(pattern, values...));
  }
  std::string phrase(Message message) const;

  /// What grading had to say.
  Diagnostic translated(Diagnostic diagnostic) const;

  /// A problem's title, the name of one of its groups, or one of its hints.
  std::string about(const ProblemSummary& problem, const std::string& english) const;

  /// Markdown; empty if the problem has none in any language.
  std::string_view statement(const ProblemSummary& problem) const;

  /// To the hundredth, with the language's decimal mark.
  std::string number(double value) const;

  /// "Wrong answer".
  std::string label(Verdict verdict) const;

 private:
  Message inOwnWords(Message message) const;
  void translateCauses(const Message& message, std::string& log) const;

  ReportLanguage language_;
  const PhraseBook* phrases_;
};

}  // namespace grader
