#include "grader/problems/program_reference.hpp"

#include <algorithm>
#include <mutex>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

constexpr Duration nominalValidatorCost{12};

/// The limits are for students: a reference may be slow, and in any language.
Problem withRoom(Problem problem) {
  problem.limits.time *= 10;
  problem.limits.steps = std::max(problem.limits.steps, problem.limits.steps * 10);
  problem.limits.memory = std::max(problem.limits.memory, mebibytes(1024));
  problem.languages.clear();
  problem.ownTestsPoints.reset();
  return problem;
}

class ProgramReference : public Reference {
 public:
  ProgramReference(const Problem& problem, const Solution& solution, Validator validator,
                   const RunnerFactory& runners)
      : problem_(withRoom(problem)),
        validator_(std::move(validator)),
        runner_(runners(problem_, solution)) {}

  std::optional<std::string> whyInvalid(std::string_view input) const override {
    return validator_ ? validator_(input) : std::nullopt;
  }

  std::string answer(std::string_view input) const override { return answers({&input, 1}).front(); }

  std::vector<std::string> answers(std::span<const std::string_view> inputs) const override {
    const std::lock_guard lock(running_);
    std::vector<std::string> all;
    const auto checks = problem_.kind->checksFor("");
    runner_->run(inputs, [&](Attempt attempt) {
      const auto run =
          judge(checks, std::move(attempt), [](auto /*answer*/) { return Assessment{true}; });
      if (run.fault) {
        throw DiagnosticError({Message("the reference fails on input '{}': it {}",
                                       excerpt(inputs[all.size()], 80), run.fault->cause.text()),
                               {problem_.folder / problem_.referenceFile},
                               run.fault->log});
      }
      all.push_back(problem_.kind->tidied(withoutLastLineEnds(run.answer)));
      return true;
    });
    return all;
  }

  std::chrono::microseconds costOfAnswer() const override {
    return runner_->costOfInput() + (validator_ ? nominalValidatorCost : Duration(0));
  }

 private:
  Problem problem_;
  Validator validator_;
  std::unique_ptr<Runner> runner_;
  mutable std::mutex running_;
};

}  // namespace

std::unique_ptr<Reference> makeProgramReference(const Problem& problem, const Solution& solution,
                                                Validator validator, const RunnerFactory& runners) {
  try {
    return std::make_unique<ProgramReference>(problem, solution, std::move(validator), runners);
  } catch (const CompileError& error) {
    throw DiagnosticError({Message("the reference does not compile"),
                           {problem.folder / problem.referenceFile},
                           describe(error.diagnostic())});
  }
}

}  // namespace grader
