#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {

/// From step `start` on, the machine does the same `period` steps again and again.
struct Loop {
  std::uint64_t period;
  Position drift;    ///< How far the head moves each time round.
  std::size_t cell;  ///< A rule of the loop.
  std::uint64_t start;
};

/// A proof, found within `stepLimit` steps, that the machine never halts on `input`.
std::optional<Loop> proveEndless(const Machine& machine, std::string_view input,
                                 std::uint64_t stepLimit);

}  // namespace grader::turing
