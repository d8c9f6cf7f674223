#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::turing {

/// Where a run stands on a tape whose ends are marked with the edge symbol.
struct Cursor {
  Symbol* tape;
  std::ptrdiff_t head;
  std::size_t state;
  std::uint64_t stepsLeft;
};

/// One step at a time, until no rule applies or no step is left.
void walk(const Transition* table, Cursor& cursor);

/// Long runs do the same things over and over. This remembers what the machine did when it last
/// came to a block of cells with these contents, in this state, and makes those steps in one leap.
class Leaps {
 public:
  /// The tape's length must be a multiple of this.
  static constexpr std::ptrdiff_t blockCells = 16;

  /// Must be called if the table may have changed.
  void forget() { ++epoch_; }

  /// Has the same effect as `walk`.
  void run(const Transition* table, Cursor& cursor);

 private:
  using Block = std::array<Symbol, blockCells>;

  struct Leap {
    Block before;
    Block after;
    std::uint64_t entry;  ///< The state and the head's place in the block.
    std::uint64_t epoch;
    Row state;
    std::int16_t shift;
    std::uint16_t steps;
  };

  static void learn(const Transition* table, const Cursor& cursor, Leap& leap);

  std::vector<Leap> known_;
  std::uint64_t epoch_ = 1;
};

}  // namespace grader::turing
