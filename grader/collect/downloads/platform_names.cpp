#include "grader/collect/downloads/platform_names.hpp"

#include <algorithm>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

bool isSerialNumber(std::string_view text) {
  return parseNumber<std::uint64_t>(text) && !text.starts_with('0');
}

/// What comes before the first underscore, and what comes after.
std::pair<std::string_view, std::string_view> firstField(std::string_view text) {
  const auto end = std::min(text.find('_'), text.size());
  return {text.substr(0, end), text.substr(std::min(end + 1, text.size()))};
}

/// What follows the student's number in a Canvas name.
std::optional<PlatformName> parseCanvasUpload(std::string_view rest, Student student) {
  if (rest == "text.html" || rest == "link.html") {
    return {{std::move(student), std::string(rest),
             rest == "text.html" ? Handed::TitledPastedText : Handed::Link}};
  }
  const auto [attachment, fileName] = firstField(rest);
  if (!isSerialNumber(attachment) || fileName.empty()) {
    return std::nullopt;
  }
  return {{std::move(student), std::string(fileName)}};
}

}  // namespace

Student moodleStudent(std::string_view name, std::string_view number) {
  const auto shown = excerpt(replaced(name, "_", " "));
  return {shown + "_" + std::string(number), shown, "moodle:" + std::string(number)};
}

Student canvasStudent(std::string_view name, std::string_view number) {
  std::string word;
  for (const unsigned char letter : asciiLowerCased(std::string(name))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
        letter >= 0x80) {
      word += static_cast<char>(letter);
    }
  }
  return {excerpt(word) + "_" + std::string(number), excerpt(name),
          "canvas:" + std::string(number)};
}

bool isBlindName(std::string_view name) {
  return name == "Participant" || name == "Partecipante";
}

std::string asMoodleSpells(std::string_view name) {
  auto left = withPlainSpaces(name);
  for (const auto* entity : {"amp;", "lt;", "gt;", "quot;", "#039;"}) {
    left = replaced(left, entity, "");
  }
  std::erase_if(left, [](char letter) { return contains("&<>\"`|':\\/_ \t", {&letter, 1}); });
  return left;
}

std::string platformNumber(std::string_view platformId) {
  return std::string(platformId.substr(platformId.find(':') + 1));
}

std::optional<PlatformName> parseMoodleName(std::string_view name) {
  constexpr std::string_view mark = "_assignsubmission_";
  const auto at = name.find(mark);
  if (at == std::string_view::npos || at == 0) {
    return std::nullopt;
  }
  const auto who = name.substr(0, at);
  const auto gap = who.rfind('_');
  // The default group of a group assignment has no number.
  const bool isNumbered = gap != std::string_view::npos && isSerialNumber(who.substr(gap + 1));
  const auto [plugin, fileName] = firstField(name.substr(at + mark.size()));
  return {{isNumbered ? moodleStudent(who.substr(0, gap), who.substr(gap + 1))
                      : Student{excerpt(who), excerpt(who)},
           std::string(fileName), plugin == "onlinetext" ? Handed::PastedText : Handed::Files}};
}

std::optional<PlatformName> parseCanvasName(std::string_view name) {
  for (auto gap = name.find('_'); gap != std::string_view::npos; gap = name.find('_', gap + 1)) {
    auto who = name.substr(0, gap);
    const auto [number, rest] = firstField(name.substr(gap + 1));
    const bool isAnonymous = (who == "anon" || who == "LATE_anon") && number.size() == 5;
    if (!isAnonymous && !isSerialNumber(number)) {
      continue;
    }
    const bool endsLate = who.ends_with("_LATE") || who.ends_with("_late");
    who.remove_suffix(endsLate ? 5 : 0);
    const auto alias = excerpt("anon_" + std::string(number));
    auto student = isAnonymous ? Student{alias, alias} : canvasStudent(who, number);
    student.receipt.isLate = endsLate || who.starts_with("LATE_");
    student.notes = student.receipt.isLate ? "Canvas marks this as late." : "";
    return parseCanvasUpload(rest, std::move(student));
  }
  return std::nullopt;
}

}  // namespace grader
