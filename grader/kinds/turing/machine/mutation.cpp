#include "grader/kinds/turing/machine/mutation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {
namespace {

constexpr std::size_t mutantsWanted = 100'000;

/// Up to `wanted` of the numbers below `count` other than `own`, evenly spread.
std::vector<std::size_t> alternatives(std::size_t own, std::size_t count, std::size_t wanted) {
  wanted = std::min(wanted, count - 1);
  std::vector<std::size_t> others(wanted);
  for (std::size_t i = 0; i < wanted; ++i) {
    others[i] = (own + 1 + i * (count - 1) / wanted) % count;
  }
  return others;
}

}  // namespace

std::vector<Mutant> mutantsOf(const Machine& machine) {
  const auto eachSort = std::max<std::size_t>(1, mutantsWanted / 2 / (machine.ruleCount() + 1));
  std::vector<Mutant> mutants;
  for (std::size_t cell = 0; cell < machine.table.size(); ++cell) {
    const auto [next, write, move, defined] = machine.table[cell];
    if (!defined) {
      continue;
    }
    mutants.push_back({cell, {}});
    for (const auto other : alternatives(write, machine.width(), eachSort + 2)) {
      if (other != Machine::foreignSymbol && other != Machine::edgeSymbol) {
        mutants.push_back({cell, {next, static_cast<Symbol>(other), move, true}});
      }
    }
    for (const auto other : alternatives(move + 1, 3, 2)) {
      mutants.push_back({cell, {next, write, static_cast<std::int8_t>(other - 1), true}});
    }
    for (const auto other : alternatives(next / machine.width(), machine.states.size(), eachSort)) {
      mutants.push_back({cell, {static_cast<Row>(other * machine.width()), write, move, true}});
    }
  }
  return mutants;
}

std::string describe(const Machine& machine, const Mutant& mutant) {
  return fmt::format("line {}: {} {}", machine.origin(mutant.cell).line,
                     machine.ruleText(mutant.cell, machine.table[mutant.cell]),
                     mutant.replacement.defined
                         ? "changed to " + machine.ruleText(mutant.cell, mutant.replacement)
                         : "dropped");
}

std::vector<std::vector<std::uint32_t>> usesOfCells(const Machine& machine,
                                                    const std::vector<std::string_view>& inputs,
                                                    std::uint64_t stepLimit) {
  std::vector<std::vector<std::uint32_t>> uses(machine.table.size());
  Simulator run(machine);
  for (std::uint32_t index = 0; index < inputs.size(); ++index) {
    for (run.start(inputs[index]); !run.halted() && run.steps() < stepLimit;
         run.runUntil(run.steps() + 1)) {
      auto& users = uses[run.cell()];
      if (users.empty() || users.back() != index) {
        users.push_back(index);
      }
    }
  }
  return uses;
}

}  // namespace grader::turing
