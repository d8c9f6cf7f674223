#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/run/course.hpp"

namespace grader {

struct GenerateRequest {
  std::optional<std::uint64_t> seed;  ///< By default, the one that each suite was last made with.
  bool onlyCheck = false;
  CourseSettings course;
};

struct Generated {
  enum class State { Stale, UpToDate, Written, NoGenerator };

  std::string problem;
  std::filesystem::path file;
  std::uint64_t seed = 0;
  State state = State::Stale;
  std::optional<Diagnostic> warning;  ///< If a file that we did not write was in the way.
};

/// Brings each problem's `generated.yaml` up to date.
std::vector<Generated> generateSuites(const GenerateRequest& request);

}  // namespace grader
