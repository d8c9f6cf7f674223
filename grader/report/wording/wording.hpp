#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/translator.hpp"
#include "grader/model/result.hpp"
#include "grader/report/wording/phrase_book.hpp"

namespace grader {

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

  /// `phrase`, for code that lies below the reports.
  Translator translator() const;

  /// What grading had to say.
  Diagnostic translated(Diagnostic diagnostic) const;
  std::string described(const Diagnostic& diagnostic) const;

  /// Someone else's text, as it is but for the mark of where we cut it.
  std::string quoted(std::string_view text) const;

  /// Text that may be a sentence from one of our own programs in a box. Any other is `quoted`.
  std::string relayed(std::string_view text) const;

  /// A problem's title, the name of one of its groups, or one of its hints.
  std::string about(const ProblemSummary& problem, const std::string& english) const;

  /// Markdown; empty if the problem has none in any language.
  std::string_view statement(const ProblemSummary& problem) const;

  /// To the hundredth, with the language's decimal mark.
  std::string number(double value) const;

  /// "Wrong answer".
  std::string label(Verdict verdict) const;

 private:
  Message inOwnWords(const Message& message) const;
  std::string shownValue(const Message& message, std::size_t index, Slot slot) const;
  std::string recognisedAmong(const std::vector<std::string>& patterns,
                              std::string_view text) const;
  std::string unknownNoun(const std::string& noun) const;
  void translateCauses(const Message& message, std::string& log) const;

  ReportLanguage language_;
  const PhraseBook* phrases_;
};

}  // namespace grader
