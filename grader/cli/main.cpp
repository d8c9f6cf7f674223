#include <algorithm>
#include <csignal>
#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/cli/commands.hpp"

namespace grader::cli {
namespace {

Exit run(int argc, char** argv) {
  CLI::App app("Grades programs, functions and Turing machines against YAML suites.", "grader");
  app.set_version_flag("--version", "grader " GRADER_VERSION);
  app.require_subcommand(0, 1);
  Commands commands;
  addGradingCommands(app, commands);
  addProblemCommands(app, commands);
  addMachineCommands(app, commands);
  addExportCommands(app, commands);
  app.footer(R"(Examples:
  grader grade submissions            grade a class, and write reports/
  grader check dadi dadi.tm           tell one student what fails
  grader answer scopa 165F/7          ask the reference
  grader tm run dadi.tm 7/1/111       run a Turing machine

Exit codes: 0 done, 1 a failure was found, 2 bad usage or input, 3 something was not graded.)");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::Done : Exit::BadInput;
  }
  if (const auto command = commands.chosen()) {
    return command();
  }
  fmt::print(stderr, "{}", app.help());
  return Exit::BadInput;
}

Exit complain(const std::exception& error, Exit code) {
  std::fprintf(stderr, "error: %s\n", describe(diagnosticOf(error)).c_str());
  return code;
}

}  // namespace

CLI::App& Commands::addParser(CLI::App& parent, const char* name, const char* help,
                              std::function<Exit()> run) {
  return *all_.emplace_back(parent.add_subcommand(name, help), std::move(run)).first;
}

std::function<Exit()> Commands::chosen() const {
  const auto found =
      std::ranges::find_if(all_, [](const auto& command) { return command.first->parsed(); });
  return found != all_.end() ? found->second : nullptr;
}

void printWarning(const Diagnostic& warning) {
  fmt::print(stderr, "warning: {}\n", describe(warning));
}

}  // namespace grader::cli

int main(int argc, char** argv) {
  using grader::cli::Exit;
  // If it were left ignored by whoever started us, we could not wait for our children.
  std::signal(SIGCHLD, SIG_DFL);
  // A full quota is then an error to report, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto exit = grader::cli::run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw grader::InputError(grader::Message("the standard output cannot be written"));
    }
    return static_cast<int>(exit);
  } catch (const grader::InputError& error) {
    return static_cast<int>(grader::cli::complain(error, Exit::BadInput));
  } catch (const std::exception& error) {
    return static_cast<int>(grader::cli::complain(error, Exit::NotGraded));
  }
}
