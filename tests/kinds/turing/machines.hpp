#pragma once

#include <string>
#include <string_view>

#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {

inline std::string lastTape(std::string_view program, std::string_view input) {
  const auto machine = compile(program, "m.tm");
  Simulator run(machine);
  run.start(input);
  return run.runUntil(100'000) ? run.tape() : "did not halt";
}

/// Why the program is refused; no message if it is not.
inline Diagnostic refusalOf(std::string_view program) {
  try {
    compile(program, "m.tm");
    return {};
  } catch (const CompileError& error) {
    return error.diagnostic();
  }
}

}  // namespace grader::turing
