#include "grader/explain/output/own_wording.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/format.hpp"

namespace grader {

bool areOfOneStatement(const Written& one, const Written& other) {
  return one.print->line == other.print->line && one.print->file == other.print->file &&
         one.print->wording == other.print->wording;
}

bool spellsToken(const Written& write, const Token& token) {
  const auto format = parseFormat(write.print->wording.value_or(""), Marking::Percent);
  return contains(joined(format.texts, " "), token.text) ||
         (token.text == "\\" && contains(write.print->wording.value_or(""), token.text));
}

bool spellsSomeOf(const Written& write, std::string_view text) {
  return std::ranges::any_of(tokensOf(text), [&](const Token& token) {
    return (token.kind == Token::Kind::Word || token.kind == Token::Kind::Sign) &&
           spellsToken(write, token);
  });
}

bool printsWordsOfOthers(const Mismatch& mismatch, const Written& write) {
  return std::ranges::any_of(tokensOf(mismatch.textOf(write)), [&](const Token& token) {
    return token.kind == Token::Kind::Word && !spellsToken(write, token);
  });
}

bool isAllItsOwnWording(const Mismatch& mismatch, const Written& write) {
  const auto format = parseFormat(write.print->wording.value_or(""), Marking::Percent);
  const auto text = withoutLastLineEnds(mismatch.textOf(write));
  const auto bounds = format.match(mismatch.textOf(write), 0);
  return bounds && bounds->back() >= text.size() &&
         std::ranges::all_of(format.slots, &FormatSlot::isNumber);
}

}  // namespace grader
