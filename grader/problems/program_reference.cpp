#include "grader/problems/program_reference.hpp"

#include <algorithm>
#include <mutex>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

constexpr Duration nominalValidatorCost{12};

/// The limits are for students: a reference may be slow, and in any language.
Problem withRoom(Problem problem) {
  problem.limits.time *= 10;
  problem.limits.steps = std::max(problem.limits.steps, problem.limits.steps * 10);
  problem.limits.memory = std::max(problem.limits.memory, mebibytes(1024));
  problem.languages.clear();
  problem.ownTests.reset();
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
    runner_->run(inputs, [&](const Attempt& attempt) {
      const auto input = inputs[all.size()];
      if (attempt.fault) {
        throw DiagnosticError({Message("the reference fails on input '{}': it {}",
                                       excerpt(input, 80), attempt.fault->cause.text()),
                               {problem_.folder / problem_.referenceFile},
                               attempt.fault->log});
      }
      all.push_back(problem_.kind == Kind::Program ? problem_.normalAnswer(input, attempt.answer)
                                                   : attempt.answer);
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
