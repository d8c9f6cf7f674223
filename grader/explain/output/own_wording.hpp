#pragma once

#include <string_view>

#include "grader/explain/output/mismatch.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {

bool areOfOneStatement(const Written& one, const Written& other);

/// Whether the statement has the token in its own text, and was not given it as a value.
bool spellsToken(const Written& write, const Token& token);
/// The same, of any word or sign of `text`.
bool spellsSomeOf(const Written& write, std::string_view text);

bool printsWordsOfOthers(const Mismatch& mismatch, const Written& write);
/// But for some numbers, and always as many.
bool isAllItsOwnWording(const Mismatch& mismatch, const Written& write);

}  // namespace grader
