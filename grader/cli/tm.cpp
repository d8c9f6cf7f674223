#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/run_machine.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/cli/commands.hpp"
#include "grader/languages/calls/call.hpp"

namespace grader::cli {
namespace {

struct TmArguments {
  MachineRequest request;
  bool trace = false;
  bool json = false;
};

std::string jsonString(const std::string& text) {
  return toText(Value{text});
}

Exit printRun(const MachineRun& run, const TmArguments& arguments, const Wording& say) {
  if (arguments.json) {
    fmt::print("{{\"halted\": {}, \"steps\": {}, \"tape\": {}}}\n", !run.whyNotHalted, run.steps,
               jsonString(run.tape));
  } else if (run.whyNotHalted) {
    fmt::print("{}\n{}\n", say("did not halt within {} steps", arguments.request.maxSteps),
               say.described(*run.whyNotHalted));
  } else {
    fmt::print("{}\n", printable(run.tape));
    std::fflush(stdout);
    fmt::print(stderr, "{}\n",
               say("halted in state {} after {} steps", printable(run.state), run.steps));
  }
  return run.whyNotHalted ? Exit::FoundFailure : Exit::Done;
}

Exit tmRun(const TmArguments& arguments, const Wording& say) {
  auto request = arguments.request;
  request.warn = [&](const Diagnostic& warning) { printWarnings({warning}, say); };
  request.translate = say.translator();
  if (arguments.trace) {
    request.trace = [&](const std::string& line) {
      fmt::print(arguments.json ? stderr : stdout, "{}\n", line);
    };
  }
  try {
    return printRun(runMachine(request), arguments, say);
  } catch (const CompileError& error) {
    const auto& [message, place, log] = error.diagnostic();
    if (arguments.json) {
      fmt::print("{{\"error_line\": {}, \"error_column\": {}, \"error\": {}}}\n", place.line,
                 place.column, jsonString(message.text()));
    } else {
      fmt::print(stderr, "{}\n", say.described(error.diagnostic()));
    }
    return Exit::FoundFailure;
  }
}

}  // namespace

void addMachineCommands(CLI::App& app, Commands& commands) {
  constexpr const char* examples = R"(Examples:
  grader tm run dadi.tm 7/1/111 --trace
  grader tm run minus.tm --json -- -12      put -- before a tape that starts with -)";

  auto* group = app.add_subcommand("tm", "Run a Turing machine")->require_subcommand(1);
  auto [command, arguments] =
      commands.add(*group, "run", "Run a machine on a tape, and print the last tape", tmRun);
  command.add_option("FILE", arguments.request.file, "The machine")->required();
  command.add_option("TAPE", arguments.request.tape, "The first tape; \"\" for a blank one")
      ->required();
  command
      .add_option("--max-steps", arguments.request.maxSteps,
                  "Give up after this many; 100000 by default")
      ->type_name("N")
      ->check(CLI::NonNegativeNumber);
  command.add_flag("--trace", arguments.trace, "Show tape, head, state and rule for each step");
  command.add_flag("--json", arguments.json, "Print the result as JSON");
  group->footer(examples);
  command.footer(examples);
}

}  // namespace grader::cli
