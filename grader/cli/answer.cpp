#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/cli/options.hpp"
#include "grader/kinds/kind.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct AnswerArguments {
  std::string problem;
  std::string input;
  CourseSettings course;
};

Exit answer(AnswerArguments arguments) {
  arguments.course.only = {arguments.problem};
  Course course(arguments.course, reference::builtins());
  const auto& problem = course.problems().front();
  const auto* reference = course.referenceOf(problem);
  if (reference == nullptr) {
    throw InputError(Message("this problem has no reference"), {problem.folder / "problem.yaml"});
  }
  const auto input = problem.kind->normalInput(arguments.input);
  if (const auto reason = reference->whyInvalid(input)) {
    throw InputError(Message("the input '{}' is not valid: {}", input, *reason));
  }
  fmt::print("{}\n", reference->answer(input));
  return Exit::Done;
}

}  // namespace

Command addAnswer(CLI::App& app) {
  auto arguments = std::make_shared<AnswerArguments>();
  auto* command = app.add_subcommand("answer", "Print what the reference says for an input");
  command->add_option("PROBLEM", arguments->problem, "An id from `grader list`")->required();
  command->add_option("INPUT", arguments->input, "As it is written in a suite")->required();
  addSandboxOption(*command, arguments->course);
  addProblemsOption(*command, arguments->course);
  command->footer(R"help(Examples:
  grader answer dadi 8320/2/422
  grader answer dice-421 "321 421 654"
  grader answer mastermind "contaBall([1,2,4,4],[4,3,4,3])")help");
  return {command, [arguments] { return answer(*arguments); }};
}

}  // namespace grader::cli
