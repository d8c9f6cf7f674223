#pragma once

#include <cstdint>
#include <string_view>

#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::turing {

enum class Failure {
  NoRule,
  WrongResult,
  TapeNotCleaned,
  GapInAnswer,
  RepeatsForEver,
  RunsOffForEver,
  OutOfSteps,
};

struct Diagnosis {
  Failure failure;
  Diagnostic explanation;
};

/// Why the machine does not leave `expected` on the tape. "For ever" is said only with a proof.
Diagnosis diagnose(const Machine& machine, std::string_view input, std::string_view expected,
                   std::uint64_t stepLimit);

}  // namespace grader::turing
