#include "grader/report/wording/wording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {

namespace {

/// From all the files in a language's folder.
PhraseBook readPhraseBook(std::string_view folder) {
  PhraseBook phrases;
  for (const auto& [name, text] : embeddedFiles()) {
    if (name.starts_with(folder)) {
      const auto document = yaml::parse(text, std::string(name));
      for (const auto& member : document.root.members()) {
        phrases.emplace(member.key(), member.text());
      }
    }
  }
  return phrases;
}

}  // namespace

const PhraseBook& phraseBookOf(ReportLanguage language) {
  if (language == ReportLanguage::Italian) {
    static const auto italian = readPhraseBook("report/wording/it/");
    return italian;
  }
  static const PhraseBook none;
  return none;
}

std::string Wording::phrase(Message message) const {
  message = inOwnWords(std::move(message));
  if (const auto bar = message.pattern.find('|'); bar != std::string::npos) {
    const bool isOne = !message.values.empty() && message.values.front() == "1";
    message.pattern = isOne ? message.pattern.substr(0, bar) : message.pattern.substr(bar + 1);
  }
  return message.text();
}

Diagnostic Wording::translated(Diagnostic diagnostic) const {
  translateCauses(diagnostic.message, diagnostic.log);
  diagnostic.message = inOwnWords(std::move(diagnostic.message));
  return diagnostic;
}

Message Wording::inOwnWords(Message message) const {
  auto& [pattern, values, parts, causes] = message;
  for (std::size_t i = 0; i < std::min(parts.size(), values.size()); ++i) {
    if (!parts[i].empty()) {
      values[i] = inOwnWords(parts[i]).text();
    }
  }
  parts.clear();
  // In "unknown {} '{}'" the first value is a noun of ours, which the rest must agree with.
  constexpr std::string_view unknown = "unknown {}";
  if (pattern.starts_with(unknown) && !values.empty()) {
    const auto found = phrases_->find("unknown " + values.front() + pattern.substr(unknown.size()));
    if (found != phrases_->end()) {
      pattern = found->second;
      values.erase(values.begin());
      return message;
    }
  }
  if (const auto found = phrases_->find(pattern); found != phrases_->end()) {
    pattern = found->second;
  }
  return message;
}

void Wording::translateCauses(const Message& message, std::string& log) const {
  for (const auto& cause : message.causes) {
    if (!cause.empty()) {
      log = replaced(log, printable(cause.text()), printable(inOwnWords(cause).text()));
    }
    translateCauses(cause, log);
  }
}

std::string Wording::about(const ProblemSummary& problem, const std::string& english) const {
  const auto texts = problem.texts.find(language());
  if (texts == problem.texts.end()) {
    return english;
  }
  const auto found = texts->second.translations.find(english);
  return found == texts->second.translations.end() ? english : found->second;
}

std::string_view Wording::statement(const ProblemSummary& problem) const {
  std::string_view best;
  for (const auto& [code, texts] : problem.texts) {
    if (!texts.statement.empty() && code == language()) {
      return texts.statement;
    }
    if (!texts.statement.empty() && (best.empty() || code == "en")) {
      best = texts.statement;
    }
  }
  return best;
}

std::string Wording::number(double value) const {
  // The nudge rounds a half up, as scores are, though binary may hold it as slightly less.
  auto text = fmt::format("{:.2f}", value + 1e-9);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  std::ranges::replace(text, '.', language_ == ReportLanguage::Italian ? ',' : '.');
  return text;
}

std::string Wording::label(Verdict verdict) const {
  const auto name = replaced((*this)(nameOf(verdict)), "-", " ");
  return upperCased(name.substr(0, 1)) + name.substr(1);
}

}  // namespace grader
