#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grader/kinds/turing/machine/leaps.hpp"
#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::turing {

/// A cell of the tape. The input starts at 0.
using Position = std::ptrdiff_t;

/// The stretch of tape that holds every symbol, from `first` up to but not including `end`.
struct Extent {
  Position first = 0;
  Position end = 0;
};

/// Runs a machine, which must outlive it. One simulator serves any number of inputs.
class Simulator {
 public:
  explicit Simulator(const Machine& machine);

  /// Puts `input`, upper-cased, on an empty tape.
  void start(std::string_view input);

  /// Goes on until no rule applies or `stepLimit` steps have been made since the start.
  /// Returns whether the machine has halted.
  bool runUntil(std::uint64_t stepLimit);

  bool halted() const { return !machine_->table[cell()].defined; }
  std::uint64_t steps() const { return steps_; }
  Row state() const { return state_; }
  Position head() const { return head_ - origin_; }

  /// The cell of the table that the next step uses.
  std::size_t cell() const { return state_ + tape_[head_]; }

  Symbol symbolAt(Position position) const;
  char32_t characterAt(Position position) const;
  Extent extent() const;

  /// The tape less its outer blanks: the machine's answer.
  std::string tape() const;

 private:
  void growTape();

  const Machine* machine_;
  std::array<Symbol, 128> asciiSymbols_{};
  std::u32string input_;
  std::vector<Symbol> tape_;
  Position origin_ = 0;
  Position head_ = 0;
  Row state_ = 0;
  std::uint64_t steps_ = 0;
  Leaps leaps_;
};

}  // namespace grader::turing
