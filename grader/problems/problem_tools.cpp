#include "grader/problems/problem_tools.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/table.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/problems/checked_suite.hpp"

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
  problem.rules.clear();
  return problem;
}

[[noreturn]] void throwUnbuiltReference(const Problem& problem, const CompileError& error) {
  throw DiagnosticError(causedBy(Message("the reference does not compile"),
                                 {problem.folder / problem.referenceFile}, error.diagnostic()));
}

class RunningReference : public ProgramReference {
 public:
  RunningReference(const Problem& problem, const Solution& solution, Validator validator,
                   const RunnerFactory& runners)
      : problem_(withRoom(problem)),
        standsInFor_(problem.kind->format() != nullptr && solution.language != nullptr
                         ? std::exchange(problem_.kind, asProgram(problem.id).kind)
                         : nullptr),
        validator_(std::move(validator)),
        runner_(runners(problem_, solution)) {}

  std::optional<std::string> whyInvalid(std::string_view input) const override {
    return validator_ ? validator_(input) : std::nullopt;
  }

  std::string answer(std::string_view input) const override { return answers({&input, 1}).front(); }

  std::vector<std::string> answers(std::span<const std::string_view> inputs) const override {
    const Case plain;
    const auto checks = problem_.kind->checksFor("");
    std::vector<std::string> all;
    runAll(std::vector(inputs.size(), &plain), inputs, [&](Attempt& attempt) {
      const auto run =
          judge(checks, attempt, [](const auto&... /*any*/) { return Assessment{true}; });
      if (run.fault) {
        throw referenceFailure(problem_, inputs[all.size()], *run.fault);
      }
      all.push_back(standsInFor_ ? standsInFor_->normalAnswer(inputs[all.size()], run.answer)
                                 : problem_.kind->answerIn(run.answer));
      return true;
    });
    return all;
  }

  std::vector<Attempt> attempts(std::span<const Case* const> cases) const override {
    std::vector<std::string_view> inputs;
    for (const auto* test : cases) {
      inputs.emplace_back(test->input);
    }
    std::vector<Attempt> all;
    runAll(cases, inputs,
           [&](Attempt& attempt) { return !all.emplace_back(std::move(attempt)).fault; });
    return all;
  }

  std::chrono::microseconds costOfAnswer() const override {
    return runner_->costOfInput() + (validator_ ? nominalValidatorCost : Duration(0));
  }

 private:
  void runAll(std::span<const Case* const> cases, std::span<const std::string_view> inputs,
              const Runner::Listener& listener) const {
    const std::lock_guard lock(running_);
    try {
      runner_->runCases(cases, inputs, listener);
    } catch (const CompileError& error) {
      throwUnbuiltReference(problem_, error);
    }
  }

  Problem problem_;
  /// The problem's own kind, if a program answers in place of a machine.
  std::shared_ptr<const Kind> standsInFor_;
  Validator validator_;
  std::unique_ptr<Runner> runner_;
  mutable std::mutex running_;
};

constexpr Limits toolLimits{Duration(30'000), mebibytes(1024), mebibytes(64)};
constexpr int icpcRight = 42;
constexpr int icpcWrong = 43;
constexpr std::size_t maxComment = 500;

class Tool {
 public:
  Tool(Message role, const std::string& file, const Problem& problem, const Solution& source,
       Toolchain& toolchain)
      : role_(std::move(role)),
        place_{problem.folder / file},
        language_(*source.language),
        sandbox_(toolchain.sandbox()) {
    try {
      executable_ = toolchain.build({.id = problem.id, .limits = toolLimits}, source, language_);
    } catch (const CompileError& error) {
      throw DiagnosticError(
          {Message("the {} does not compile", role_), place_, error.diagnostic().log});
    }
  }

  sandbox::Box openBox(std::vector<SourceFile> files = {}) const {
    files.insert(files.end(), executable_.files.begin(), executable_.files.end());
    return {sandbox_, std::move(files), executable_.shared};
  }

  bool hasData(const std::string& name) const {
    return std::ranges::count(executable_.files, sandbox::pathIn(sandbox::dataFolder, name),
                              &SourceFile::name) > 0;
  }

  sandbox::Request request(const std::vector<std::string>& arguments, std::string input) const {
    sandbox::Request request{executable_.command, std::move(input),
                             quotaFor(toolLimits, language_)};
    request.command.insert(request.command.end(), arguments.begin(), arguments.end());
    return request;
  }

  [[noreturn]] void blame(const sandbox::Outcome& outcome) const {
    const auto fault = faultOf(outcome, toolLimits, language_);
    throw DiagnosticError({Message("the {} failed: it {}", role_,
                                   fault ? fault->cause : Message("exited with code {}", 0)),
                           place_, excerpt(outcome.err)});
  }

 private:
  Message role_;
  Place place_;
  const Language& language_;
  sandbox::Sandbox& sandbox_;
  Executable executable_;
};

/// The exit code, or -1 for a crash.
int deliberateCode(const sandbox::Outcome& outcome) {
  const bool threw = outcome.code == 1 && showsException(outcome.err);
  return outcome.ending != sandbox::Ending::Exited || threw ? -1 : outcome.code;
}

class ValidatorProgram {
 public:
  explicit ValidatorProgram(Tool tool) : tool_(std::move(tool)), box_(tool_.openBox()) {}

  std::optional<std::string> whyInvalid(std::string_view input) {
    const std::lock_guard lock(running_);
    const auto outcome = box_.run(tool_.request({}, withLastLineEnd(input)));
    const bool asserted = outcome.code == 1 && contains(outcome.err, "AssertionError");
    const auto code = asserted ? 1 : deliberateCode(outcome);
    if (code == 0 || code == icpcRight) {
      return std::nullopt;
    }
    if (code != 1 && code != 3 && code != icpcWrong) {
      tool_.blame(outcome);
    }
    const auto said = outcome.out + outcome.err;
    const auto saidLines = lines(trimmed(said));
    return saidLines.empty() ? "the validator refuses it" : excerpt(saidLines.back(), maxComment);
  }

 private:
  Tool tool_;
  sandbox::Box box_;
  std::mutex running_;
};

Assessment askChecker(const Tool& tool, const CheckerFile& checker, std::string_view input,
                      std::string_view expected, std::string_view answer) {
  const auto files = std::string(sandbox::filesFolder) + "/.case/";
  const auto feedback = std::string(sandbox::scratchFolder) + "/";
  const bool icpc = checker.convention == Convention::Icpc;
  auto arguments = icpc ? std::vector{files + "input", files + "answer", feedback}
                        : std::vector{files + "input", files + "output", files + "answer"};
  arguments.insert(arguments.end(), checker.arguments.begin(), checker.arguments.end());
  auto request = tool.request(arguments, icpc ? std::string(answer) : "");
  // A real testlib checker takes a fourth argument as the file for its message.
  const bool namesReport = !icpc && !checker.arguments.empty() &&
                           !contains(checker.arguments[0], "/") &&
                           !tool.hasData(checker.arguments[0]);
  request.collect = feedback + (namesReport ? checker.arguments[0] : "judgemessage.txt");
  const auto outcome = tool.openBox({{".case/input", withLastLineEnd(input)},
                                     {".case/answer", withLastLineEnd(expected)},
                                     {".case/output", icpc ? "" : std::string(answer)}})
                           .run(request);
  const auto code = deliberateCode(outcome);
  const bool right = code == (icpc ? icpcRight : 0);
  if (!right && (icpc ? code != icpcWrong : code != 1 && code != 2)) {
    tool.blame(outcome);
  }
  return {right, excerpt(trimmed(outcome.collected.empty() ? outcome.err : outcome.collected),
                         maxComment)};
}

}  // namespace

Validator makeValidator(const Problem& problem, const Solution& source, Toolchain& toolchain) {
  auto program = std::make_shared<ValidatorProgram>(
      Tool(Message("validator"), problem.validatorFile, problem, source, toolchain));
  return [program](std::string_view input) { return program->whyInvalid(input); };
}

Checker makeChecker(const Problem& problem, const Solution& source, Toolchain& toolchain) {
  const auto& checker = problem.checker.value();
  auto tool = std::make_shared<Tool>(Message("checker"), checker.file, problem, source, toolchain);
  return [tool, &checker](auto input, auto expected, auto answer) {
    return askChecker(*tool, checker, input, expected, answer);
  };
}

std::string runGenerator(const Problem& problem, const Solution& source, std::uint64_t seed,
                         Toolchain& toolchain) {
  const Tool tool(Message("generator"), problem.generatorFile, problem, source, toolchain);
  const auto seedText = std::to_string(seed);
  auto outcome = tool.openBox().run(tool.request({seedText}, seedText + "\n"));
  if (!outcome.succeeded()) {
    tool.blame(outcome);
  }
  return std::move(outcome.out);
}

std::unique_ptr<ProgramReference> makeProgramReference(const Problem& problem,
                                                       const Solution& solution,
                                                       Validator validator,
                                                       const RunnerFactory& runners) {
  try {
    return std::make_unique<RunningReference>(problem, solution, std::move(validator), runners);
  } catch (const CompileError& error) {
    throwUnbuiltReference(problem, error);
  }
}

}  // namespace grader
