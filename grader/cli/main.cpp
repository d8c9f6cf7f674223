#include <csignal>
#include <cstdio>
#include <span>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/language.hpp"

namespace grader::cli {
namespace {

/// Adds commands that `--help` lists under one heading.
void addGroup(CLI::App& app, Commands& commands, const char* heading,
              std::initializer_list<void (*)(CLI::App&, Commands&)> adders) {
  const auto all = [&] { return app.get_subcommands([](CLI::App* /*any*/) { return true; }); };
  const auto earlier = all().size();
  for (const auto add : adders) {
    add(app, commands);
  }
  const auto now = all();
  for (auto* command : std::span(now).subspan(earlier)) {
    command->group(heading);
  }
}

void addCommands(CLI::App& app, Commands& commands) {
  app.set_help_flag("-h,--help", "Print this help message and exit");
  app.set_version_flag("--version", "grader " GRADER_VERSION,
                       "Display program version information and exit");
  addLanguageOption(app);
  app.require_subcommand(0, 1);

  addGroup(app, commands, "Subcommands for grading", {addGradingCommands});
  addGroup(app, commands, "Subcommands for marking, and for a whole term",
           {addServeCommand, addSimilarCommand, addTermCommand});
  addGroup(app, commands, "Subcommands for Moodle and other platforms",
           {addMoodleCommands, addExportCommands});
  addGroup(app, commands, "Subcommands for writing problems",
           {addProblemCommands, addMachineCommands});
  addGroup(app, commands, "Subcommands for this machine", {addDoctorCommand});
  app.footer(R"(Examples:
  grader grade submissions            grade a class, and write reports/
  grader serve reports                finish the marking in a browser
  grader check dadi dadi.tm           tell one student what fails
  grader new stack --kind unit-tests  start a problem from your own tests

Exit codes: 0 done, 1 a failure was found, 2 bad usage or input, 3 something was not graded.)");
  translateHelp(app, commands.wording());
}

Exit parseAndRun(CLI::App& app, const Commands& commands, int argc, char** argv) {
  app.failure_message([&commands](const CLI::App* /*app*/, const CLI::Error& error) {
    return usageError(error.what(), commands.wording());
  });
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::Done : Exit::BadInput;
  }
  if (const auto exit = commands.runChosen()) {
    return *exit;
  }
  fmt::print(stderr, "{}", app.help());
  return Exit::BadInput;
}

Exit complain(const std::exception& error, Exit code, const Wording& say) {
  std::fprintf(stderr, "%s\n", say("error: {}", say.described(diagnosticOf(error))).c_str());
  return code;
}

Exit run(int argc, char** argv) {
  CLI::App app("Grades programs, functions and Turing machines against YAML suites.", "grader");
  Commands commands(languageAmong({argv, argv + argc}));
  try {
    addCommands(app, commands);
    const auto exit = parseAndRun(app, commands, argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw InputError(Message("the standard output cannot be written"));
    }
    return exit;
  } catch (const InputError& error) {
    return complain(error, Exit::BadInput, commands.wording());
  } catch (const std::exception& error) {
    return complain(error, Exit::NotGraded, commands.wording());
  }
}

}  // namespace
}  // namespace grader::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory gets past `run`.
int main(int argc, char** argv) {
  // If it were left ignored by whoever started us, we could not wait for our children.
  std::signal(SIGCHLD, SIG_DFL);
  // A full quota is then an error to report, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(grader::cli::run(argc, argv));
}
