#include "grader/kinds/turing/machine/simulator.hpp"

#include <algorithm>
#include <iterator>

#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/limits.hpp"

namespace grader::turing {
namespace {

constexpr Position margin = Leaps::blockCells;

/// Short runs seldom repeat themselves enough to pay for leaps.
constexpr std::uint64_t stepsBeforeLeaping = 1024;

}  // namespace

Simulator::Simulator(const Machine& machine) : machine_(&machine) {
  for (char32_t character = 0; character < asciiSymbols_.size(); ++character) {
    asciiSymbols_[character] = machine.symbolFor(character);
  }
}

void Simulator::start(std::string_view input) {
  if (std::ranges::all_of(input, [](char c) { return c >= ' ' && c < 'a'; })) {
    input_.resize(input.size());
    std::ranges::copy(input, input_.begin());
  } else {
    input_ = toCodePoints(upperCased(input));
  }
  tape_.assign((input_.size() / margin + 3) * margin, Machine::blankSymbol);
  std::ranges::transform(input_, tape_.begin() + margin, [&](char32_t character) {
    return character < asciiSymbols_.size() ? asciiSymbols_[character]
                                            : machine_->symbolFor(character);
  });
  tape_.front() = tape_.back() = Machine::edgeSymbol;
  origin_ = head_ = margin;
  state_ = 0;
  steps_ = 0;
  leaps_.forget();
}

bool Simulator::runUntil(std::uint64_t stepLimit) {
  while (steps_ < stepLimit && !halted()) {
    const bool isEarly = steps_ < stepsBeforeLeaping;
    const auto goal = isEarly ? std::min(stepLimit, stepsBeforeLeaping) : stepLimit;
    Cursor cursor{tape_.data(), head_, state_, goal - steps_};
    if (isEarly || cursor.stepsLeft < stepsBeforeLeaping) {
      walk(machine_->table.data(), cursor);
    } else {
      leaps_.run(machine_->table.data(), cursor);
    }
    head_ = cursor.head;
    state_ = static_cast<Row>(cursor.state);
    steps_ = goal - cursor.stepsLeft;
    if (tape_[head_] == Machine::edgeSymbol) {
      growTape();
    }
  }
  return halted();
}

void Simulator::growTape() {
  const auto extra = std::ssize(tape_);
  if (tape_.size() > maxTapeCells) {
    throw DiagnosticError(Message("the tape grew past {} cells", maxTapeCells));
  }
  tape_[head_] = Machine::blankSymbol;
  if (head_ == 0) {
    tape_.insert(tape_.begin(), extra, Machine::blankSymbol);
    origin_ += extra;
    head_ += extra;
  } else {
    tape_.insert(tape_.end(), extra, Machine::blankSymbol);
  }
  tape_.front() = tape_.back() = Machine::edgeSymbol;
}

Symbol Simulator::symbolAt(Position position) const {
  const auto index = origin_ + position;
  return index > 0 && index < std::ssize(tape_) - 1 ? tape_[index] : Machine::blankSymbol;
}

char32_t Simulator::characterAt(Position position) const {
  const auto symbol = symbolAt(position);
  return symbol == Machine::foreignSymbol ? input_[position] : machine_->alphabet[symbol];
}

Extent Simulator::extent() const {
  Position first = 1;
  Position end = std::ssize(tape_) - 1;
  while (first < end && tape_[first] == Machine::blankSymbol) {
    ++first;
  }
  while (first < end && tape_[end - 1] == Machine::blankSymbol) {
    --end;
  }
  return first == end ? Extent{head(), head()} : Extent{first - origin_, end - origin_};
}

std::string Simulator::tape() const {
  const auto [first, end] = extent();
  std::string text;
  for (auto position = first; position < end; ++position) {
    const auto character = characterAt(position);
    if (character < asciiSymbols_.size()) {
      text += static_cast<char>(character);
    } else {
      text += toUtf8({&character, 1});
    }
  }
  return text;
}

}  // namespace grader::turing
