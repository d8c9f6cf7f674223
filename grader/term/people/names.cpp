#include "grader/term/people/names.hpp"

#include <algorithm>

#include "grader/base/text/edit_distance.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader::term {
namespace {

using Words = std::vector<std::string>;

Words wordsOfKind(Words words, bool digits) {
  std::erase_if(words, [&](const std::string& word) { return isAllDigits(word) != digits; });
  return words;
}

/// One letter is added, dropped or changed, or two are swapped.
bool isSlipOf(const std::string& one, const std::string& other) {
  constexpr std::size_t shortest = 4;
  const auto [small, large] = std::minmax({one.size(), other.size()});
  if (large < shortest || large > small + 1) {
    return false;
  }
  const auto distance = editDistance(one, other);
  return distance <= 1 || (distance == 2 && std::ranges::is_permutation(one, other));
}

/// Each word of `part` is in `whole`, and at least one of them is more than an initial.
bool isPartOf(const Words& part, const Words& whole) {
  bool sharesAWord = false;
  for (const auto& word : part) {
    const bool isThere = std::ranges::any_of(
        whole, [&](const std::string& other) { return word == other || isSlipOf(word, other); });
    const bool isShortened = std::ranges::any_of(whole, [&](const std::string& other) {
      return word.starts_with(other) || other.starts_with(word);
    });
    if (!isThere && !isShortened) {
      return false;
    }
    sharesAWord = sharesAWord || (isThere && word.size() > 1);
  }
  return sharesAWord;
}

/// `mrossi` or `rossimario`, for `Mario Rossi`.
bool runsTogether(const Words& account, const Words& name) {
  constexpr std::size_t shortest = 4;
  return account.size() == 1 && std::ranges::any_of(name, [&](const std::string& word) {
           return word.size() >= shortest &&
                  (account.front().starts_with(word) || account.front().ends_with(word));
         });
}

}  // namespace

bool isParticipant(const Student& student) {
  return student.platformId.starts_with("moodle:");
}

std::string spellingOf(std::string_view name) {
  const auto spellings = spellingsOf(name);
  return spellings.empty() ? looseId(name) : *spellings.begin();
}

bool resemble(const Words& one, const Words& other) {
  const auto numbers = wordsOfKind(one, true);
  const auto otherNumbers = wordsOfKind(other, true);
  const auto words = wordsOfKind(one, false);
  const auto otherWords = wordsOfKind(other, false);
  if (!numbers.empty() && !otherNumbers.empty()) {
    if (std::ranges::find_first_of(numbers, otherNumbers) == numbers.end()) {
      return false;
    }
    if (words.empty() || otherWords.empty()) {
      return true;
    }
  }
  return isPartOf(words, otherWords) || isPartOf(otherWords, words) ||
         runsTogether(words, otherWords) || runsTogether(otherWords, words);
}

bool isSameButForSuffix(const Words& one, const Words& other) {
  const auto fullWords = [](Words words) {
    std::erase_if(words,
                  [](const std::string& word) { return word.size() < 2 || isAllDigits(word); });
    return words;
  };
  const auto words = fullWords(one);
  return !words.empty() && std::ranges::is_permutation(words, fullWords(other)) &&
         resemble(one, other);
}

}  // namespace grader::term
