#include "grader/kinds/turing/machine/leaps.hpp"

#include <bit>
#include <cstring>

namespace grader::turing {
namespace {

constexpr unsigned slotBits = 10;

/// Ends a leap for a machine that never leaves its block.
constexpr std::uint16_t longestLeap = 1024;

template <typename Block>
std::size_t slotOf(const Block& block, std::uint64_t entry) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(block);
  const auto mixed = words[0] + (words[1] << 4U) + (words[2] << 8U) + (words[3] << 12U) + entry;
  return (mixed * 0x9E3779B97F4A7C15U) >> (64 - slotBits);
}

}  // namespace

void walk(const Transition* table, Cursor& cursor) {
  // Locals, so that the compiler keeps them in registers while the tape is written.
  Symbol* head = cursor.tape + cursor.head;
  auto state = cursor.state;
  auto stepsLeft = cursor.stepsLeft;
  for (; stepsLeft > 0; --stepsLeft) {
    const Transition& transition = table[state + *head];
    if (!transition.defined) {
      break;
    }
    *head = transition.write;
    head += transition.move;
    state = transition.next;
  }
  cursor = {cursor.tape, head - cursor.tape, state, stepsLeft};
}

void Leaps::learn(const Transition* table, const Cursor& cursor, Leap& leap) {
  const auto start = cursor.head % blockCells;
  auto head = start;
  leap.after = leap.before;
  leap.state = static_cast<Row>(cursor.state);
  for (leap.steps = 0; leap.steps < longestLeap && head >= 0 && head < blockCells; ++leap.steps) {
    const Transition& transition = table[leap.state + leap.after[head]];
    if (!transition.defined) {
      break;
    }
    leap.after[head] = transition.write;
    head += transition.move;
    leap.state = transition.next;
  }
  leap.shift = static_cast<std::int16_t>(head - start);
}

void Leaps::run(const Transition* table, Cursor& cursor) {
  known_.resize(std::size_t{1} << slotBits);
  auto now = cursor;
  while (true) {
    const auto offset = static_cast<std::size_t>(now.head) % blockCells;
    Symbol* cells = now.tape + now.head - offset;
    Block block;
    std::memcpy(block.data(), cells, sizeof block);
    const std::uint64_t entry = (now.state * blockCells + offset) << 20U;
    auto& leap = known_[slotOf(block, entry)];
    if (leap.entry != entry || leap.epoch != epoch_ ||
        std::memcmp(leap.before.data(), block.data(), sizeof block) != 0) {
      leap = {.before = block, .entry = entry, .epoch = epoch_};
      learn(table, now, leap);
    }
    if (leap.steps == 0 || leap.steps > now.stepsLeft) {
      break;
    }
    std::memcpy(cells, leap.after.data(), sizeof block);
    now = {now.tape, now.head + leap.shift, leap.state, now.stepsLeft - leap.steps};
  }
  cursor = now;
  walk(table, cursor);
}

}  // namespace grader::turing
