#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grader/similar/tokens/token.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

struct Span {
  std::uint32_t file = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A token that counts.
struct Symbol {
  std::uint32_t shape = 0;     ///< The same for all the student's own names, and for all strings.
  std::uint32_t spelling = 0;  ///< A hash.
  Span place;
  std::uint8_t sinceLastUse = 0;  ///< Of an own name, in symbols; 0 if that is far back.
  bool followsBreak = false;
  bool isGiven = false;  ///< It is in a passage of the teacher's.
};

/// A solution, less what costs nothing to change.
struct Code {
  struct OtherPlace {
    std::size_t symbol = 0;
    Span place;
  };

  std::vector<Symbol> symbols;
  std::vector<OtherPlace> otherPlaces;
  std::vector<std::uint32_t> commentWords;  ///< Hashes.
};

/// `tokens` lie beside `files`.
Code codeFrom(const std::vector<ComparedFile>& files, std::span<const Tokens> tokens);

}  // namespace grader::similar
