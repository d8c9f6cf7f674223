#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "grader/problems/inputs/random.hpp"
#include "reference/words.hpp"

namespace grader::reference {

inline constexpr std::string_view neapolitanCards = "1234567FCR";
inline constexpr std::string_view neapolitanFaces = "FCR";
inline constexpr std::size_t copiesInDeck = 4;

bool comesFromOneDeck(std::string_view hand);

/// Four copies of each card, and what one game says they are worth.
class Deck {
 public:
  using Valuation = std::size_t (*)(char card);

  /// `cards` go from the lowest, which is worth 1, to the highest.
  constexpr Deck(std::string_view cards, Valuation valueOf) : cards_(cards), valueOf_(valueOf) {}

  std::size_t total(std::string_view hand) const;

  /// Every hand worth at most `limit`, the empty one included, each in one order.
  Words handsUpTo(std::size_t limit) const;

  std::string deal(Random& random, std::size_t size) const;
  std::string dealWorth(Random& random, std::size_t worth) const;

  /// A machine keeps the running total in its state. These hands, all worth `worth`, try every
  /// card on every running total. A few may hold a fifth copy of a card.
  Words everyStepTo(Random& random, std::size_t worth) const;

  /// Hands that end with every card on every running total up to `limit`.
  Words everyLastStep(Random& random, std::size_t limit) const;

  /// A short hand for every total up to `highest`: far past a game's limit, counters wrap round.
  Words everyTotal(Random& random, std::size_t highest) const;

 private:
  /// The whole deck, often with a few kinds of card on top, so that hands repeat them.
  std::string stacked(Random& random) const;

  /// Takes each card of `pile` that still fits in `worth`. The hand may fall short.
  std::string takeUpTo(std::string_view pile, std::size_t worth) const;

  std::string_view cards_;
  Valuation valueOf_;
};

}  // namespace grader::reference
