#include <CLI/CLI.hpp>

#include "grader/base/system/file.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/report/exports/junit.hpp"
#include "grader/store/stored_results.hpp"

namespace grader::cli {
namespace {

struct ReportArguments {
  const CLI::App* command = nullptr;
  std::string folder;
  std::string file;
  Presentation presentation;
};

std::shared_ptr<ReportArguments> addReportArguments(CLI::App& command) {
  auto arguments = std::make_shared<ReportArguments>();
  arguments->command = &command;
  command.add_option("DIR", arguments->folder, "The folder that `grader grade` wrote")->required();
  addPresentationOptions(command, arguments->presentation);
  return arguments;
}

/// Presented as when they were graded, but for the flags that are given now.
Results presentedResults(const ReportArguments& arguments) {
  auto results = loadStoredResults(arguments.folder);
  const auto given = [&](const char* flag) { return arguments.command->count(flag) > 0; };
  if (given("--lang")) {
    results.presentation.language = arguments.presentation.language;
  }
  if (given("--scale")) {
    results.presentation.scale = arguments.presentation.scale;
  }
  if (given("--hide-counterexamples") || given("--show-counterexamples")) {
    results.presentation.hideCounterexamples = arguments.presentation.hideCounterexamples;
  }
  return results;
}

Exit renderReports(const ReportArguments& arguments) {
  // Taking the folder would create it, and must come before reading in case a run is writing it.
  if (!std::filesystem::exists(std::filesystem::path(arguments.folder) / "results.json")) {
    throw InputError(Message("holds no results.json: expected a folder that `grader grade` wrote"),
                     {arguments.folder});
  }
  OutputFolder out(arguments.folder);
  out.keep("results.json");
  publish(presentedResults(arguments), out, availableProcessors());
  return Exit::Done;
}

Exit exportJunit(const ReportArguments& arguments) {
  const auto xml = junitXml(presentedResults(arguments));
  if (!arguments.file.empty()) {
    writeFile(arguments.file, xml);
  } else if (std::fputs(xml.c_str(), stdout) == EOF || std::fflush(stdout) == EOF) {
    throw InputError(Message("the standard output cannot be written"));
  }
  return Exit::Done;
}

}  // namespace

std::vector<Command> addReporting(CLI::App& app, CLI::App& exports) {
  auto* report = app.add_subcommand("report", "Write the reports again, without grading");
  const auto reportArguments = addReportArguments(*report);
  report->footer(R"(An option that is not given stays as it was when the class was graded.

Examples:
  grader report reports --lang it --scale 30
  grader report reports --hide-counterexamples)");

  auto* junit = exports.add_subcommand("junit", "JUnit XML: a suite a student, a test a problem");
  const auto junitArguments = addReportArguments(*junit);
  junit->add_option("--out", junitArguments->file, "Write this file instead of printing")
      ->type_name("FILE");
  junit->footer(R"(Example:
  grader export junit reports --out junit.xml)");

  return {{report, [reportArguments] { return renderReports(*reportArguments); }},
          {junit, [junitArguments] { return exportJunit(*junitArguments); }}};
}

}  // namespace grader::cli
