#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "grader/explain/native/edits/cells.hpp"

namespace grader::native_edits {

/// One build for rehearsals.
struct SwitchedProgram {
  std::shared_ptr<Cells> cells;
  std::unique_ptr<Runner> runner;
};

/// How much work the unchanged solution does, on the inputs for which that has mattered.
struct StepsOfOriginal {
  static constexpr std::uint32_t most = 100'000'000;

  std::map<std::string, std::uint32_t> byInput;
  bool runsAway = false;
};

/// Runs `choice`, with a few times the steps that `original` needs.
std::unique_ptr<Runner> countingRunner(std::shared_ptr<SwitchedProgram> program, Choice choice,
                                       std::shared_ptr<SwitchedProgram> original,
                                       StepsOfOriginal& steps);

}  // namespace grader::native_edits
