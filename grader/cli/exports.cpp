#include "grader/app/exports.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/reports.hpp"
#include "grader/cli/options.hpp"
#include "grader/model/result.hpp"

namespace grader::cli {
namespace {

struct JunitArguments {
  ReportRequest request;
  std::string out;
};

Exit junit(const JunitArguments& arguments) {
  const auto xml = junitReport(arguments.request);
  if (!arguments.out.empty()) {
    std::ranges::for_each(writeExport(arguments.request.folder, arguments.out, xml), printWarning);
  } else if (std::fputs(xml.c_str(), stdout) == EOF || std::fflush(stdout) == EOF) {
    throw InputError(Message("the standard output cannot be written"));
  }
  return Exit::Done;
}

template <Exported (*ExportTo)(const GradebookRequest&)>
Exit gradebook(const GradebookRequest& request) {
  const auto exported = ExportTo(request);
  std::ranges::for_each(exported.warnings, printWarning);
  for (const auto& file : exported.files) {
    fmt::print("{}\n", file.string());
  }
  // Scripts take the standard output for a list of files.
  for (const auto& advice : exported.advice) {
    fmt::print(stderr, "{}\n", describe(advice));
  }
  return Exit::Done;
}

Exit students(const ProblemsExportRequest& request) {
  const auto exported = exportForStudents(request);
  std::ranges::for_each(exported.warnings, printWarning);
  fmt::print("Wrote {0}\nAt home: grader check {1} FILE --problems {0}\n", request.folder,
             exported.problems.front().id);
  return Exit::Done;
}

Exit autograder(const ProblemsExportRequest& request) {
  const auto exported = exportAutograder(request);
  std::ranges::for_each(exported.warnings, printWarning);
  fmt::print("Wrote {}\nUpload it to a programming assignment of {:g} autograder points.\n",
             exported.files.front().string(), totalPoints(exported.problems));
  return Exit::Done;
}

Exit autograderResults(const GradescopeResultsRequest& request) {
  return exportGradescopeResults(request) ? Exit::Done : Exit::NotGraded;
}

void addJunit(CLI::App& exports, Commands& commands) {
  auto [command, arguments] =
      commands.add(exports, "junit", "JUnit XML: a suite a student, a test a problem", junit);
  command.add_option("DIR", arguments.request.folder, "The folder that `grader grade` wrote")
      ->required();
  addPresentationOptions(command, arguments.request.presentation);
  command.add_option("--out", arguments.out, "Write this file instead of printing")
      ->type_name("FILE");
  command.footer("Example:\n  grader export junit reports --out junit.xml");
}

void addGradebookOptions(CLI::App& command, GradebookRequest& request, const std::string& sheet,
                         const std::string& help) {
  command.add_option("DIR", request.reports, "The output of `grader grade`")->required();
  command.add_option(sheet, request.download, help)->type_name("FILE")->required();
  command.add_option("--out", request.out, "The folder for what to upload; by default DIR")
      ->type_name("FOLDER");
  command.add_flag("--overwrite", request.overwrite,
                   "Replace your own marks, comments and excusals, and ignore extensions");
}

void addMoodle(CLI::App& exports, Commands& commands) {
  auto [command, request] = commands.add(
      exports, "moodle", "Fill in a worksheet, and zip the feedback", gradebook<exportToMoodle>);
  addGradebookOptions(command, request, "WORKSHEET,--worksheet",
                      "From \"Download grading worksheet\"");
  command.footer("Example:\n  grader export moodle reports Grades.csv");
}

void addCanvas(CLI::App& exports, Commands& commands) {
  auto [command, request] =
      commands.add(exports, "canvas", "Fill in a Canvas gradebook", gradebook<exportToCanvas>);
  addGradebookOptions(command, request, "GRADEBOOK,--gradebook", "From the gradebook's Export");
  command.add_option("--assignment", request.assignment, "Its title or number, among several")
      ->type_name("NAME");
  command.footer("Example:\n  grader export canvas reports Grades.csv --assignment MasterMind");
}

void addExportedProblemsOptions(CLI::App& command, CourseSettings& settings) {
  addOnlyOption(command, settings, "Export just these problems");
  addSandboxOption(command, settings);
  addProblemsOption(command, settings);
}

void addStudents(CLI::App& exports, Commands& commands) {
  auto [command, request] = commands.add(
      exports, "students", "Statements and visible cases, for `grader check` at home", students);
  command.add_option("DIR", request.folder, "A new folder to write")->required();
  addExportedProblemsOptions(command, request.course);
  command.footer("Examples:\n  grader export students handout --only dadi,scopa");
}

void addAutograder(CLI::App& exports, Commands& commands) {
  auto [command, request] =
      commands.add(exports, "gradescope", "An autograder to upload to Gradescope", autograder);
  command.add_option("DIR", request.folder, "Where to write autograder.zip")->required();
  addScoringOption(command, request.autograder.scoring);
  command.add_option("--apt", request.autograder.packages, "Ubuntu packages for added languages")
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->allow_extra_args(false);
  addChoice<sandbox::Isolation>(
      command, "--container-sandbox", request.autograder.isolation,
      "The sandbox on Gradescope; by default the strongest that works there");
  addExportedProblemsOptions(command, request.course);
  command.footer("Examples:\n  grader export gradescope upload --only mastermind");
}

void addAutograderResults(CLI::App& exports, Commands& commands) {
  auto [command, request] = commands.add(
      exports, "gradescope-results",
      "One student's results for Gradescope; the autograder runs this", autograderResults);
  command.add_option("DIR", request.reports, "The output of `grader grade`")->required();
  command.add_option("--out", request.out, "The file to write")->type_name("FILE")->required();
  command.footer("Examples:\n  grader export gradescope-results reports --out gradescope.json");
}

}  // namespace

void addExportCommands(CLI::App& app, Commands& commands) {
  auto* exports = app.add_subcommand("export", "Write results or problems for another system");
  exports->require_subcommand(1);
  for (const auto add :
       {addJunit, addMoodle, addCanvas, addStudents, addAutograder, addAutograderResults}) {
    add(*exports, commands);
  }
}

}  // namespace grader::cli
