#pragma once

#include <array>
#include <string_view>

#include "grader/base/text/enum_names.hpp"

namespace grader {

enum class Verdict {
  Accepted,
  WrongAnswer,
  CompileError,
  RuntimeError,
  TimeLimit,
  StepLimit,
  MemoryLimit,
  OutputLimit,
  BrokenRule,  ///< Every case passes, but not in the way that was asked.
  Missing,
  NotGraded,  ///< Our fault, or the teacher must decide. It has no score.
};

constexpr auto namesOf(Verdict /*tag*/) {
  return std::to_array<std::string_view>(
      {"accepted", "wrong-answer", "compile-error", "runtime-error", "time-limit", "step-limit",
       "memory-limit", "output-limit", "broken-rule", "missing", "not-graded"});
}

enum class Scoring {
  Groups,   ///< A group's share when all its cases pass.
  Cases,    ///< A group's share in proportion to its cases that pass.
  Contest,  ///< All the points or none.
};

constexpr auto namesOf(Scoring /*tag*/) {
  return std::to_array<std::string_view>({"groups", "cases", "contest"});
}

}  // namespace grader
