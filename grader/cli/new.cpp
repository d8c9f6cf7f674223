#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/new_problem.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/packages.hpp"
#include "grader/kinds/table.hpp"

namespace grader::cli {
namespace {

struct NewArguments {
  std::string id;
  std::string kind = kindNames().front();
  std::string problems;
};

Exit startProblem(const NewArguments& arguments) {
  const auto folder = freeProblemFolder(arguments.problems, arguments.id);
  const auto files = problemTemplate(arguments.kind);
  addProblem(folder, files);
  fmt::print("Wrote {}:\n", folder.string());
  for (const auto& file : files) {
    fmt::print("  {}\n", file.first);
  }
  fmt::print("Make it yours, then run:\n  grader generate {0}{1}\n  grader verify {0}{1}\n",
             arguments.id, problemsArgument(arguments.problems));
  return Exit::Done;
}

}  // namespace

Command addNew(CLI::App& app) {
  auto arguments = std::make_shared<NewArguments>();
  auto* command = app.add_subcommand("new", "Start a problem from a small one that works");
  command->add_option("ID", arguments->id, "The name of its folder")->required();
  addChoice(
      *command, "--kind", kindNames(),
      [arguments](const std::string& name) { arguments->kind = name; },
      "What students hand in; by default a program");
  addTargetProblemsOption(*command, arguments->problems);
  command->footer("Examples:\n  grader new primes\n  grader new palindrome --kind turing");
  return {command, [arguments] { return startProblem(*arguments); }};
}

}  // namespace grader::cli
