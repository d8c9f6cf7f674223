#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "grader/languages/toolchain.hpp"
#include "grader/model/reference.hpp"
#include "grader/model/runner.hpp"

// A problem's reference, validator, checker and generator, built and run in the sandbox. Whatever
// goes wrong in them is the problem's fault, so nothing here throws CompileError.
namespace grader {

Validator makeValidator(const Problem& problem, const Solution& source, Toolchain& toolchain);
Checker makeChecker(const Problem& problem, const Solution& source, Toolchain& toolchain);

/// What the generator prints.
std::string runGenerator(const Problem& problem, const Solution& source, std::uint64_t seed,
                         Toolchain& toolchain);

/// A teacher's own solution as the reference.
class ProgramReference : public Reference {
 public:
  /// All that it does with each case, up to the first fault.
  virtual std::vector<Attempt> attempts(std::span<const Case* const> cases) const = 0;
};

/// Throws, like its answers, if that solution fails.
std::unique_ptr<ProgramReference> makeProgramReference(const Problem& problem,
                                                       const Solution& solution,
                                                       Validator validator,
                                                       const RunnerFactory& runners);

}  // namespace grader
