#include "grader/collect/matching/name_index.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

constexpr std::size_t maxWordsInName = 8;

enum class Glyph { Other, Lower, Upper, Digit };

Glyph glyphOf(unsigned char byte) {
  if (byte >= '0' && byte <= '9') {
    return Glyph::Digit;
  }
  if (byte >= 'A' && byte <= 'Z') {
    return Glyph::Upper;
  }
  return (byte >= 'a' && byte <= 'z') || byte >= 0x80 ? Glyph::Lower : Glyph::Other;
}

bool isNumber(const std::string& word) {
  return glyphOf(word.front()) == Glyph::Digit;
}

bool meansExercise(std::string_view word) {
  constexpr auto spellings = std::to_array<std::string_view>(
      {"E", "ES", "ESE", "ESER", "ESERC", "ESERCIZIO", "ESERCIZION", "EX", "EXERCISE", "P", "PROB",
       "PROBLEM", "PROBLEMA", "PROBLEMAN", "QUESITO", "TASK", "PR", "PB", "Q"});
  return std::ranges::count(spellings, word) > 0;
}

/// What file managers and platforms add to a second upload: `(1)`, `-2`, `copy`.
bool isCopySuffix(const std::string& word) {
  return (isNumber(word) && word.size() <= 2) || word == "COPY" || word == "COPIA";
}

bool isNumbering(std::span<const std::string> words) {
  return isNumber(words.back()) && words.back().size() <= 2 &&
         (words.size() == 1 || (words.size() == 2 && meansExercise(words.front())));
}

/// Whether one letter is added, dropped or changed, or two are swapped.
bool isOneSlipFrom(std::string_view typed, std::string_view name) {
  while (!typed.empty() && !name.empty() && typed.front() == name.front()) {
    typed.remove_prefix(1);
    name.remove_prefix(1);
  }
  while (!typed.empty() && !name.empty() && typed.back() == name.back()) {
    typed.remove_suffix(1);
    name.remove_suffix(1);
  }
  return (typed.size() <= 1 && name.size() <= 1) ||
         (typed.size() == 2 && name.size() == 2 && typed[0] == name[1] && typed[1] == name[0]);
}

/// Without accents, and with the marks that word processors put in names as spaces.
std::string plainLetters(std::string_view name) {
  if (isAscii(name)) {
    return std::string(name);
  }
  auto letters = toCodePoints(withoutAccents(withPlainSpaces(name)));
  std::ranges::replace_if(
      letters,
      [](char32_t letter) {
        return (letter >= U'¡' && letter <= U'¿') || (letter >= U'‐' && letter <= U'⁞');
      },
      U' ');
  return toUtf8(letters);
}

std::string keyOf(std::span<const std::string> words) {
  std::string key;
  for (const auto& word : words) {
    // 4-21 is not 421.
    key += !key.empty() && isNumber(word) && glyphOf(key.back()) == Glyph::Digit ? "." : "";
    key += word;
  }
  return key;
}

std::vector<const Problem*> lookUp(const std::multimap<std::string, const Problem*>& index,
                                   const std::string& key) {
  std::vector<const Problem*> found;
  for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
    if (std::ranges::count(found, entry->second) == 0) {
      found.push_back(entry->second);
    }
  }
  return found;
}

}  // namespace

std::vector<std::string> nameWords(std::string_view name) {
  std::vector<std::string> found;
  auto previous = Glyph::Other;
  for (const char byte : plainLetters(name)) {
    const auto glyph = glyphOf(byte);
    const bool continues = glyph == previous || (previous == Glyph::Upper && glyph == Glyph::Lower);
    if (glyph != Glyph::Other) {
      (continues ? found.back() : found.emplace_back()) += byte;
    }
    previous = glyph;
  }
  for (auto& word : found) {
    word = upperCased(word);
    word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
  }
  return found;
}

std::string_view withoutCopySuffix(std::string_view stem) {
  const auto start = stem.find_last_of("-( ");
  if (start == std::string_view::npos || start == 0) {
    return stem;
  }
  const auto suffix = nameWords(stem.substr(start));
  const auto rest = stem.substr(0, stem.find_last_not_of("- ", start - 1) + 1);
  return suffix.size() == 1 && isCopySuffix(suffix.front()) && !rest.empty()
             ? withoutCopySuffix(rest)
             : stem;
}

NameIndex::NameIndex(const std::vector<const Problem*>& problems) {
  for (const auto* problem : problems) {
    ids_.emplace(keyOf(nameWords(problem->id)), problem);
    for (const auto& name : problem->names()) {
      names_.emplace(keyOf(nameWords(name)), problem);
    }
    names_.emplace(keyOf(nameWords(problem->title)), problem);
    if (problem->number) {
      numbers_.emplace(std::to_string(*problem->number), problem);
    }
  }
}

std::vector<const Problem*> NameIndex::byName(Words words) const {
  // A problem copied from another often keeps its title or aliases; an id outranks them.
  const auto key = keyOf(words);
  return lookUp(ids_.contains(key) ? ids_ : names_, key);
}

std::vector<const Problem*> NameIndex::byNumber(Words words) const {
  const bool labelled = words.size() > 1 && meansExercise(keyOf(words.first(words.size() - 1)));
  return words.size() == 1 || labelled ? lookUp(numbers_, words.back())
                                       : std::vector<const Problem*>();
}

NameMatch NameIndex::byWholeName(Words words) const {
  for (; !words.empty(); words = words.first(words.size() - 1)) {
    if (auto found = byName(words); !found.empty()) {
      return {std::move(found), true, isNumbering(words)};
    }
    if (auto found = byNumber(words); !found.empty()) {
      return {std::move(found), true, true};
    }
    if (!isCopySuffix(words.back())) {
      break;
    }
  }
  return {};
}

/// `rossi_dadi_finale`. A name outranks a number, since teachers number problems their own way.
NameMatch NameIndex::byParts(Words words) const {
  std::vector<const Problem*> named;
  std::vector<const Problem*> numbered;
  for (std::size_t first = 0; first < words.size(); ++first) {
    for (auto count = std::min(maxWordsInName, words.size() - first); count > 0; --count) {
      const auto part = words.subspan(first, count);
      const bool isLabel =
          count > 1 && isNumber(part.back()) && meansExercise(keyOf(part.first(count - 1)));
      auto found = byName(part);
      found = found.empty() && isLabel ? byNumber(part) : found;
      auto& list = isLabel ? numbered : named;
      std::ranges::copy_if(found, std::back_inserter(list), [&](const Problem* problem) {
        return std::ranges::count(list, problem) == 0;
      });
      if (!found.empty()) {
        first += count - 1;
        break;
      }
    }
  }
  return {named.empty() ? numbered : named, false, named.empty()};
}

NameMatch NameIndex::find(std::string_view stem) const {
  const auto words = nameWords(stem);
  auto whole = byWholeName(words);
  return whole.problems.empty() ? byParts(words) : whole;
}

std::vector<const Problem*> NameIndex::resembling(std::string_view stem) const {
  constexpr std::size_t shortestTellingName = 4;
  auto words = nameWords(withoutCopySuffix(stem));
  const auto key = keyOf(words);
  std::vector<const Problem*> found;
  for (const auto& word : words) {
    std::ranges::copy(lookUp(numbers_, word), std::back_inserter(found));
  }
  words.push_back(key);
  for (const auto& entry : names_) {
    const auto& name = entry.first;
    const auto isNear = [&](const std::string& word) {
      return contains(word, name) || isOneSlipFrom(word, name) ||
             (word.size() > shortestTellingName && name.starts_with(word));
    };
    if (name.size() >= shortestTellingName && !isNumbering(nameWords(name)) &&
        std::ranges::any_of(words, isNear)) {
      found.push_back(entry.second);
    }
  }
  return found;
}

}  // namespace grader
