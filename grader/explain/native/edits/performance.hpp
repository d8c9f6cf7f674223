#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "grader/explain/native/edits/cells.hpp"

namespace grader::native_edits {

/// One build for rehearsals.
struct Scene {
  std::shared_ptr<Cells> cells;
  std::unique_ptr<Runner> runner;
};

/// How much work the unchanged solution does, on the inputs for which that has mattered.
struct StepsOfOriginal {
  static constexpr std::uint32_t most = 100'000'000;

  std::map<std::string, std::uint32_t> byInput;
  bool runsAway = false;
};

/// Plays `cue`, with a few times the steps that `original` needs.
std::unique_ptr<Runner> performance(std::shared_ptr<Scene> scene, Cue cue,
                                    std::shared_ptr<Scene> original, StepsOfOriginal& steps);

}  // namespace grader::native_edits
