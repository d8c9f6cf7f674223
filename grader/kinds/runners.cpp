#include "grader/kinds/runners.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/function/function_runner.hpp"
#include "grader/kinds/program/program_runner.hpp"
#include "grader/kinds/retry_alone.hpp"
#include "grader/kinds/turing/tape_runner.hpp"

namespace grader {

RunnerFactory runnersOn(Toolchain& toolchain) {
  return [&toolchain](const Problem& problem, const Solution& solution) {
    const auto& allowed = problem.languages;
    if (solution.language != nullptr && !allowed.empty() &&
        std::ranges::count(allowed, solution.language->name) == 0) {
      throw DiagnosticError(Message("this is {}, but the problem takes only {}",
                                    solution.language->name, joined(allowed)));
    }
    switch (problem.kind) {
      case Kind::Program:
        return withRetryAlone(makeProgramRunner(problem, solution, toolchain), toolchain.sandbox());
      case Kind::Function:
        return withRetryAlone(makeFunctionRunner(problem, solution, toolchain),
                              toolchain.sandbox());
      case Kind::Turing:
        break;
    }
    return makeTapeRunner(problem, solution);
  };
}

}  // namespace grader
