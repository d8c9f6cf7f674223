#include "grader/app/run_machine.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "grader/kinds/turing/machine/limits.hpp"
#include "grader/kinds/turing/machine/trace.hpp"

namespace grader {

MachineRun runMachine(const MachineRequest& request) {
  const auto machine =
      turing::compile(readFile(request.file, turing::maxProgramBytes), request.file);
  std::ranges::for_each(machine.program.warnings, request.warn);
  turing::Simulator run(machine);
  run.start(request.tape);
  if (request.trace) {
    request.trace(turing::traceHeading(request.translate));
    request.trace(traceLine(machine, run, request.translate));
    while (run.steps() < request.maxSteps && !run.halted()) {
      run.runUntil(run.steps() + 1);
      request.trace(traceLine(machine, run, request.translate));
    }
  }
  const bool halted = run.runUntil(request.maxSteps);
  return {run.steps(), run.tape(), machine.stateName(run.state()),
          halted
              ? std::nullopt
              : std::optional(diagnose(machine, request.tape, "", request.maxSteps).explanation)};
}

}  // namespace grader
