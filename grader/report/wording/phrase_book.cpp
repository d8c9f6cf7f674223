#include "grader/report/wording/phrase_book.hpp"

#include <algorithm>
#include <array>

#include "grader/base/embedded.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

Translation readTranslation(std::string_view written) {
  constexpr auto marks = std::to_array<std::string_view>({"{}", "{*}", "{,}"});
  Translation translation;
  while (!written.empty()) {
    const auto* mark =
        std::ranges::find_if(marks, [&](auto one) { return written.starts_with(one); });
    if (mark == marks.end()) {
      translation.pattern += written.front();
      written.remove_prefix(1);
    } else {
      translation.pattern += "{}";
      translation.slots.push_back(static_cast<Slot>(mark - marks.begin()));
      written.remove_prefix(mark->size());
    }
  }
  return translation;
}

PhraseBook readPhraseBook(std::string_view folder) {
  PhraseBook book;
  for (const auto& [name, text] : embeddedFiles()) {
    if (!name.starts_with(folder)) {
      continue;
    }
    const bool isLogged = name.ends_with("/logged.yaml");
    const auto document = yaml::parse(text, std::string(name));
    for (const auto& member : document.root.members()) {
      book.byEnglish.emplace(member.key(), readTranslation(member.text()));
      if (isLogged || name.ends_with("/relayed.yaml")) {
        book.relayed.push_back(member.key());
      }
      if (isLogged) {
        book.logged.push_back(member.key());
      }
    }
  }
  return book;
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

}  // namespace grader
