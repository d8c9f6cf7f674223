#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/translator.hpp"
#include "grader/model/problem.hpp"

namespace grader {

struct MachineRequest {
  std::string file;
  std::string tape;
  std::uint64_t maxSteps = Limits().steps;
  std::function<void(const Diagnostic&)> warn;
  std::function<void(const std::string& line)> trace;  ///< Empty for none.
  Translator translate = &Message::text;               ///< For the trace.
};

struct MachineRun {
  std::uint64_t steps = 0;
  std::string tape;
  std::string state;
  std::optional<Diagnostic> whyNotHalted;
};

/// Throws CompileError if the machine is malformed.
MachineRun runMachine(const MachineRequest& request);

}  // namespace grader
