#include "grader/app/generate.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/cli/options.hpp"
#include "grader/problems/suite_file.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct GenerateArguments {
  std::string seed;
  bool check = false;
  CourseSettings course;
};

Exit generate(const GenerateArguments& arguments) {
  const auto seed = parseNumber<std::uint64_t>(arguments.seed);
  if (!seed && !arguments.seed.empty()) {
    throw InputError(Message("--seed takes a whole number, not '{}'", arguments.seed));
  }
  Course course(arguments.course, reference::builtins());
  const auto& problems = course.problems();
  std::vector<Suite> suites(problems.size());
  inParallel(problems.size(), course.jobs(), [&](std::size_t i) {
    suites[i] = generateSuite(course, problems[i], seed ? *seed : recordedSeed(problems[i]));
  });

  auto exit = Exit::Done;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const auto& id = problems[i].id;
    const auto path = problems[i].folder / generatedSuiteFile;
    const auto text = suiteText(suites[i]);
    if (suites[i].groups.empty()) {
      fmt::print("{}: has no generator\n", id);
    } else if (exists(path) && withUnixLineEnds(decodeText(readFile(path))) == text) {
      fmt::print("{}: up to date with seed {}\n", id, *suites[i].seed);
    } else if (arguments.check) {
      fmt::print("{}: {} is stale; run `grader generate {}`\n", id, path.string(), id);
      exit = Exit::FoundFailure;
    } else {
      writeFile(path, text);
      fmt::print("{}: wrote {} with seed {}\n", id, path.string(), *suites[i].seed);
    }
  }
  return exit;
}

}  // namespace

Command addGenerate(CLI::App& app) {
  auto arguments = std::make_shared<GenerateArguments>();
  auto* command = app.add_subcommand("generate", "Write each problem's generated.yaml");
  command->add_option("PROBLEM", arguments->course.only, "By default, all");
  command->add_option("--seed", arguments->seed, "For fresh cases; by default, the last one used")
      ->type_name("N");
  command->add_flag("--check", arguments->check, "Write nothing, and fail if a file is stale");
  addJobsOption(*command, arguments->course);
  addSandboxOption(*command, arguments->course);
  addProblemsOption(*command, arguments->course);
  command->footer("Examples:\n  grader generate dadi --seed 2027\n  grader generate --check");
  return {command, [arguments] { return generate(*arguments); }};
}

}  // namespace grader::cli
