#include "grader/explain/output/own_texts.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

bool spellsStretch(const Sighting& sighting, std::size_t begin, std::size_t end) {
  for (std::size_t i = 0; i + 1 < sighting.bounds.size(); i += 2) {
    if (sighting.bounds[i] <= begin && end <= sighting.bounds[i + 1]) {
      return true;
    }
  }
  return false;
}

}  // namespace

OwnTexts::OwnTexts(const Subject& subject, Editor* editor)
    : literals_(editor != nullptr ? editor->literals() : std::vector<Literal>()),
      readings_(readingsOf(subject, literals_)) {}

const Literal* OwnTexts::sourceOf(const Mismatch& mismatch, std::size_t begin,
                                  std::size_t end) const {
  const Literal* found = nullptr;
  for (const auto& sighting : sightingsOf(readings_, mismatch)) {
    if (!spellsStretch(sighting, begin, end)) {
      continue;
    }
    const auto* literal = sighting.reading->literal;
    if (found != nullptr && !areOnOneLine(*found, *literal)) {
      return nullptr;
    }
    found = literal;
  }
  return found;
}

const Literal* OwnTexts::spelling(std::string_view wording) const {
  const auto whole = parseFormat(wording, Marking::Percent);
  // `puts` adds a line end of its own.
  const auto unended = parseFormat(withoutLastLineEnds(wording), Marking::Percent);
  const Literal* found = nullptr;
  for (const auto& [literal, format] : readings_) {
    if (format.slots != whole.slots ||
        (format.texts != whole.texts && format.texts != unended.texts)) {
      continue;
    }
    if (found != nullptr && !areOnOneLine(*found, *literal)) {
      return nullptr;
    }
    found = literal;
  }
  return found;
}

bool OwnTexts::spell(std::string_view word) const {
  return std::ranges::any_of(readings_, [&](const Reading& reading) {
    const auto text = joined(reading.format.texts, " ");
    return std::ranges::count(tokensOf(text), word, &Token::text) > 0;
  });
}

}  // namespace grader
