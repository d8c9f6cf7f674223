#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::turing {

/// A machine with one expanded rule dropped, or with its symbol, move or next state changed.
struct Mutant {
  std::size_t cell;
  Transition replacement;
};

/// All of them, for a machine of usual size; for a huge one, a few of each sort for each rule.
std::vector<Mutant> mutantsOf(const Machine& machine);

std::string describe(const Machine& machine, const Mutant& mutant);

/// For each cell of the table, the indices of the inputs on which it is used. On any other input,
/// a mutant of that cell does just what the original does.
std::vector<std::vector<std::uint32_t>> usesOfCells(const Machine& machine,
                                                    const std::vector<std::string_view>& inputs,
                                                    std::uint64_t stepLimit);

}  // namespace grader::turing
