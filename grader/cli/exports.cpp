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

Exit junit(const JunitArguments& arguments, const Wording& say) {
  const auto xml = junitReport(arguments.request);
  if (!arguments.out.empty()) {
    printWarnings(writeExport(arguments.request.folder, arguments.out, xml), say);
  } else if (std::fputs(xml.c_str(), stdout) == EOF || std::fflush(stdout) == EOF) {
    throw InputError(Message("the standard output cannot be written"));
  }
  return Exit::Done;
}

template <Exported (*ExportTo)(const GradebookRequest&)>
Exit gradebook(const GradebookRequest& request, const Wording& say) {
  const auto exported = ExportTo(request);
  printWarnings(exported.warnings, say);
  for (const auto& file : exported.files) {
    fmt::print("{}\n", file.string());
  }
  // Scripts take the standard output for a list of files.
  for (const auto& advice : exported.advice) {
    fmt::print(stderr, "{}\n", say.described(advice));
  }
  return Exit::Done;
}

Exit students(const ProblemsExportRequest& request, const Wording& say) {
  const auto exported = exportForStudents(request);
  printWarnings(exported.warnings, say);
  fmt::print("{}\n{}\n", say("Wrote {}", request.folder),
             say("At home: grader check {} FILE --problems {}", exported.problems.front().id,
                 request.folder));
  return Exit::Done;
}

Exit autograder(const ProblemsExportRequest& request, const Wording& say) {
  const auto exported = exportAutograder(request);
  printWarnings(exported.warnings, say);
  fmt::print("{}\n{}\n", say("Wrote {}", exported.files.front().string()),
             say("Upload it to a programming assignment of {} autograder points.",
                 fmt::format("{:g}", totalPoints(exported.problems))));
  return Exit::Done;
}

Exit autograderResults(const GradescopeResultsRequest& request, const Wording& /*say*/) {
  return exportGradescopeResults(request) ? Exit::Done : Exit::NotGraded;
}

void addJunit(CLI::App& exports, Commands& commands) {
  auto [command, arguments] =
      commands.add(exports, "junit", "JUnit XML: a suite a student, a test a problem", junit);
  arguments.request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = arguments.request.folder] { return folder; });
  command.add_option("DIR", arguments.request.folder, "The folder that `grader grade` wrote")
      ->required();
  addPresentationOptions(command, arguments.request.presentation);
  command.add_option("--out", arguments.out, "Write this file instead of printing")
      ->type_name("FILE");
  command.footer("Example:\n  grader export junit reports --out junit.xml");
}

void addGradebookOptions(CLI::App& command, Commands& commands, GradebookRequest& request,
                         const std::string& sheet, const std::string& help) {
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = request.reports] { return folder; });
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
  addGradebookOptions(command, commands, request, "WORKSHEET,--worksheet",
                      "From \"Download grading worksheet\"");
  command.footer("Example:\n  grader export moodle reports Grades.csv");
}

void addCanvas(CLI::App& exports, Commands& commands) {
  auto [command, request] =
      commands.add(exports, "canvas", "Fill in a Canvas gradebook", gradebook<exportToCanvas>);
  addGradebookOptions(command, commands, request, "GRADEBOOK,--gradebook",
                      "From the gradebook's Export");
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
  request.autograder.language = commands.givenLanguage().value_or(ReportLanguage::English);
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
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = request.reports] { return folder; });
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
