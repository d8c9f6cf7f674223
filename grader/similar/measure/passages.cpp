#include "grader/similar/measure/passages.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

namespace grader::similar {
namespace {

/// About an expression, a statement and two statements. Short ones outlast edits, and long ones
/// seldom match by chance.
constexpr auto shapeLengths = std::to_array<std::size_t>({4, 8, 12});
constexpr std::size_t wordingLength = 3;

/// One step of SplitMix64.
std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) + 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
  hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
  return hash ^ (hash >> 31U);
}

/// `valueOf` gets each symbol of a passage, and its position there.
Hashes passagesOfLength(const Code& code, std::size_t length, const auto& valueOf) {
  const auto& symbols = code.symbols;
  Hashes hashes(symbols.size(), noPassage);
  for (std::size_t start = 0; start + length <= symbols.size(); ++start) {
    std::uint64_t hash = length;
    std::size_t count = 0;
    for (; count < length && (count == 0 || !symbols[start + count].followsBreak); ++count) {
      hash = mixed(hash, valueOf(symbols[start + count], count));
    }
    hashes[start] = count == length ? hash : noPassage;
  }
  return hashes;
}

/// A passage that is mostly given would match wherever two students start a blank alike.
void addUnlessGiven(const Hashes& hashes, std::size_t length, const Code& code, Hashes& kept) {
  for (std::size_t start = 0; start < hashes.size(); ++start) {
    if (hashes[start] != noPassage) {
      const std::size_t given =
          std::ranges::count_if(std::span(code.symbols).subspan(start, length), &Symbol::isGiven);
      if (2 * given <= length) {
        kept.push_back(hashes[start]);
      }
    }
  }
}

Hashes distinctWithout(Hashes hashes, const Hashes& unwanted) {
  std::sort(hashes.begin(), hashes.end());
  Hashes kept;
  std::set_difference(hashes.begin(), std::unique(hashes.begin(), hashes.end()), unwanted.begin(),
                      unwanted.end(), std::back_inserter(kept));
  kept.shrink_to_fit();
  return kept;
}

Passages passagesBeyond(const Passages& given, const Code& code) {
  Hashes shapes;
  for (const auto length : shapeLengths) {
    addUnlessGiven(shapesOfLength(code, length), length, code, shapes);
  }
  Hashes wording;
  const auto spelling = [](const Symbol& symbol, std::size_t /*at*/) { return symbol.spelling; };
  addUnlessGiven(passagesOfLength(code, wordingLength, spelling), wordingLength, code, wording);
  const auto& words = code.commentWords;
  for (std::size_t start = 0; start + wordingLength <= words.size(); ++start) {
    const auto phrase = std::span(words).subspan(start, wordingLength);
    wording.push_back(std::accumulate(phrase.begin(), phrase.end(), std::uint64_t{0}, mixed));
  }
  return {distinctWithout(std::move(shapes), given.shapes),
          distinctWithout(std::move(wording), given.wording)};
}

}  // namespace

Hashes shapesOfLength(const Code& code, std::size_t length) {
  return passagesOfLength(code, length, [](const Symbol& symbol, std::size_t position) {
    const std::uint64_t earlierUse = symbol.sinceLastUse <= position ? symbol.sinceLastUse : 0;
    return earlierUse << 32U | symbol.shape;
  });
}

GivenCode::GivenCode(const Code& given) : passages_(passagesBeyond({}, given)) {}

Passages GivenCode::ownPassages(Code& code) const {
  constexpr auto length = shapeLengths.back();
  const auto shapes = passages_.shapes.empty() ? Hashes() : shapesOfLength(code, length);
  for (std::size_t start = 0; start < shapes.size(); ++start) {
    if (std::ranges::binary_search(passages_.shapes, shapes[start])) {
      for (auto& symbol : std::span(code.symbols).subspan(start, length)) {
        symbol.isGiven = true;
      }
    }
  }
  return passagesBeyond(passages_, code);
}

}  // namespace grader::similar
