#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "grader/kinds/turing/machine/trace.hpp"
#include "grader/languages/calls/call.hpp"
#include "grader/model/problem.hpp"

namespace grader::cli {
namespace {

struct TmArguments {
  std::string file;
  std::string tape;
  std::int64_t maxSteps = static_cast<std::int64_t>(Limits().steps);
  bool trace = false;
  bool json = false;
};

std::string jsonString(const std::string& text) {
  return toText(Value{text});
}

Exit runMachine(const turing::Machine& machine, const TmArguments& arguments) {
  const auto limit = static_cast<std::uint64_t>(arguments.maxSteps);
  turing::Simulator run(machine);
  run.start(arguments.tape);
  if (arguments.trace) {
    auto* stream = arguments.json ? stderr : stdout;
    fmt::print(stream, "{}\n{}\n", turing::traceHeading(), traceLine(machine, run));
    while (run.steps() < limit && !run.halted()) {
      run.runUntil(run.steps() + 1);
      fmt::print(stream, "{}\n", traceLine(machine, run));
    }
  }
  const bool halted = run.runUntil(limit);
  if (arguments.json) {
    fmt::print("{{\"halted\": {}, \"steps\": {}, \"tape\": {}}}\n", halted, run.steps(),
               jsonString(run.tape()));
  } else if (halted) {
    fmt::print("{}\n", printable(run.tape()));
    std::fflush(stdout);
    fmt::print(stderr, "halted in state {} after {} steps\n",
               printable(machine.stateName(run.state())), run.steps());
  } else {
    fmt::print("did not halt within {} steps\n{}\n", limit,
               describe(diagnose(machine, arguments.tape, "", limit).explanation));
  }
  return halted ? Exit::Done : Exit::FoundFailure;
}

Exit tmRun(const TmArguments& arguments) {
  try {
    const auto machine =
        turing::compile(readFile(arguments.file, maxSourceSize.count), arguments.file);
    printWarnings(machine.program.warnings);
    return runMachine(machine, arguments);
  } catch (const CompileError& error) {
    const auto& [message, place, log] = error.diagnostic();
    if (arguments.json) {
      fmt::print("{{\"error_line\": {}, \"error_column\": {}, \"error\": {}}}\n", place.line,
                 place.column, jsonString(message.text()));
    } else {
      fmt::print(stderr, "{}\n", error.what());
    }
    return Exit::FoundFailure;
  }
}

}  // namespace

Command addTm(CLI::App& app) {
  constexpr const char* examples = R"(Examples:
  grader tm run dadi.tm 7/1/111 --trace
  grader tm run minus.tm --json -- -12      put -- before a tape that starts with -)";
  auto arguments = std::make_shared<TmArguments>();
  auto* group = app.add_subcommand("tm", "Run a Turing machine")->require_subcommand(1);
  auto* command = group->add_subcommand("run", "Run a machine on a tape, and print the last tape");
  command->add_option("FILE", arguments->file, "The machine")->required();
  command->add_option("TAPE", arguments->tape, "The first tape; \"\" for a blank one")->required();
  command
      ->add_option("--max-steps", arguments->maxSteps, "Give up after this many; 100000 by default")
      ->type_name("N")
      ->check(CLI::NonNegativeNumber);
  command->add_flag("--trace", arguments->trace, "Show tape, head, state and rule for each step");
  command->add_flag("--json", arguments->json, "Print the result as JSON");
  group->footer(examples);
  command->footer(examples);
  return {command, [arguments] { return tmRun(*arguments); }};
}

}  // namespace grader::cli
