#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/problems/inputs/random.hpp"

namespace grader::reference {

/// Strings over some alphabet: tapes, hands, rolls.
using Words = std::vector<std::string>;

inline constexpr std::string_view decimalDigits = "0123456789";
inline constexpr std::string_view dieFaces = "123456";

std::size_t digitValue(char digit);
char digitFor(std::size_t value);

std::size_t countOf(std::string_view word, char symbol);
std::size_t countAnyOf(std::string_view word, std::string_view symbols);

/// How many times the commonest symbol occurs.
std::size_t mostCopies(std::string_view word);

std::string sorted(std::string_view word);
std::string repeated(std::string_view word, std::size_t times);

/// Keeps empty pieces, so there is always one more piece than separators.
Words split(std::string_view text, char separator);
std::string join(const Words& words, std::string_view separator);
void append(Words& words, const Words& more);

Words allWords(std::string_view alphabet, std::size_t shortest, std::size_t longest);

/// One word for each way to choose `length` symbols when their order does not matter.
Words allMultisets(std::string_view alphabet, std::size_t length);

std::string randomWord(Random& random, std::string_view alphabet, std::size_t length);

/// A random word that favours some symbols and may lack others, as uniform words rarely do.
std::string skewedWord(Random& random, std::string_view alphabet, std::size_t length);

/// Names the first symbol outside `alphabet`, if any: "'Z' is not a card (one of 1234567FCR)".
std::optional<std::string> whyForeign(std::string_view word, std::string_view alphabet,
                                      std::string_view noun);

}  // namespace grader::reference
