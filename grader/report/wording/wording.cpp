#include "grader/report/wording/wording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/recognition.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {

std::string Wording::phrase(Message message) const {
  message = inOwnWords(message);
  if (const auto bar = message.pattern.find('|'); bar != std::string::npos) {
    const bool isOne = !message.values.empty() && message.values.front() == "1";
    message.pattern = isOne ? message.pattern.substr(0, bar) : message.pattern.substr(bar + 1);
  }
  return message.text();
}

Translator Wording::translator() const {
  return std::bind_front(&Wording::phrase, *this);
}

Diagnostic Wording::translated(Diagnostic diagnostic) const {
  auto& [message, place, log] = diagnostic;
  translateCauses(message, log);
  log = lines(log).size() == 1 ? recognisedAmong(phrases_->logged, log) : quoted(log);
  message = inOwnWords(message);
  if (const auto generated = recognised(place.file, "the output of {}")) {
    place.file = phrase(*generated);
  }
  return diagnostic;
}

std::string Wording::described(const Diagnostic& diagnostic) const {
  return describe(translated(diagnostic));
}

std::string Wording::quoted(std::string_view text) const {
  if (language_ == ReportLanguage::English || !contains(text, " more bytes]")) {
    return std::string(text);
  }
  std::string shown;
  for (const auto line : lines(text)) {
    const auto start = std::min(line.rfind("… ["), line.size());
    const auto mark = recognised(line.substr(start), "… [{} more bytes]");
    const bool isCut = mark && parseNumber<std::size_t>(mark->values.front());
    shown += isCut ? std::string(line.substr(0, start)) + phrase(*mark) : std::string(line);
    shown += '\n';
  }
  return text.ends_with('\n') ? shown : shown.substr(0, shown.size() - 1);
}

std::string Wording::relayed(std::string_view text) const {
  return recognisedAmong(phrases_->relayed, text);
}

std::string Wording::recognisedAmong(const std::vector<std::string>& patterns,
                                     std::string_view text) const {
  const auto sentence = trimmedEnd(text);
  for (const auto& pattern : patterns) {
    if (const auto message = recognised(sentence, pattern)) {
      return inOwnWords(*message).text().append(text.substr(sentence.size()));
    }
  }
  return quoted(text);
}

Message Wording::inOwnWords(const Message& message) const {
  const auto found = phrases_->byEnglish.find(message.pattern);
  const bool isKnown = found != phrases_->byEnglish.end();
  // With no words around it, a value is whatever a tool or an exception said.
  auto slots = isKnown ? found->second.slots : std::vector<Slot>();
  slots.resize(message.values.size(), message.pattern == "{}" ? Slot::Relayed : Slot::Quoted);
  Message said(isKnown ? found->second.pattern : message.pattern);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    said.add(shownValue(message, i, slots[i]));
  }
  if (isKnown && message.pattern.starts_with("unknown {} '") && !said.values.empty()) {
    said.values.front() = unknownNoun(said.values.front());
  }
  return said;
}

std::string Wording::shownValue(const Message& message, std::size_t index, Slot slot) const {
  if (index < message.parts.size() && !message.parts[index].empty()) {
    return inOwnWords(message.parts[index]).text();
  }
  const auto& value = message.values[index];
  if (slot == Slot::Names) {
    const auto& say = *this;
    return replaced(replaced(quoted(value), " and ", say(" and ")), " or ", say(" or "));
  }
  return slot == Slot::Relayed ? relayed(value) : quoted(value);
}

/// "unknown" and its noun are translated as one, since they must agree.
std::string Wording::unknownNoun(const std::string& noun) const {
  const auto both = "unknown " + noun;
  return phrase(phrases_->byEnglish.contains(both) ? Message(both) : Message("unknown {}", noun));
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
  if (const auto texts = problem.texts.find(language()); texts != problem.texts.end()) {
    const auto found = texts->second.translations.find(english);
    if (found != texts->second.translations.end()) {
      return found->second;
    }
  }
  // The groups that `generate` names.
  return english == "generated" || english == "all inputs" ? phrase(Message(english)) : english;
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
