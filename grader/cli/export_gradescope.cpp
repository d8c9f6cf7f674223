#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/system/zip.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/packages.hpp"
#include "grader/exchange/gradescope/bundle.hpp"
#include "grader/exchange/gradescope/results.hpp"
#include "grader/model/points.hpp"
#include "grader/store/stored_results.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct AutograderArguments {
  std::string folder;
  AutograderOptions options;
  CourseSettings course;
};

struct GradescopeResultsArguments {
  std::string folder;
  std::string out;
};

Exit exportAutograder(const AutograderArguments& arguments) {
  Course course(arguments.course, reference::builtins());
  const auto made = gradescopeAutograder(course, arguments.options);
  const std::filesystem::path target = arguments.folder;
  const auto zip = target.extension() == ".zip" ? target : target / "autograder.zip";
  writeFile(zip, zipOf(made.files));
  printWarnings(made);
  fmt::print("Wrote {}\nUpload it to a programming assignment of {:g} autograder points.\n",
             zip.string(), totalPoints(course.problems()));
  return Exit::Done;
}

Exit exportGradescopeResults(const GradescopeResultsArguments& arguments) {
  const auto results = loadStoredResults(arguments.folder);
  if (results.students.size() != 1) {
    throw InputError(Message("has {} students, and Gradescope takes one", results.students.size()),
                     {arguments.folder});
  }
  const auto& student = results.students.front();
  writeFile(arguments.out, gradescopeResults(results, student));
  return student.score ? Exit::Done : Exit::NotGraded;
}

}  // namespace

Command addGradescopeExport(CLI::App& exports) {
  auto arguments = std::make_shared<AutograderArguments>();
  auto* command = exports.add_subcommand("gradescope", "An autograder to upload to Gradescope");
  command->add_option("DIR", arguments->folder, "Where to write autograder.zip")->required();
  addScoringOption(*command, arguments->options.scoring);
  command->add_option("--apt", arguments->options.packages, "Ubuntu packages for added languages")
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->allow_extra_args(false);
  addChoice(*command, "--container-sandbox", arguments->options.isolation,
            "The sandbox on Gradescope; by default the strongest that works there");
  addExportedProblemsOptions(*command, arguments->course);
  command->footer("Examples:\n  grader export gradescope upload --only mastermind");
  return {command, [arguments] { return exportAutograder(*arguments); }};
}

Command addGradescopeResults(CLI::App& exports) {
  auto arguments = std::make_shared<GradescopeResultsArguments>();
  auto* command = exports.add_subcommand(
      "gradescope-results", "One student's results for Gradescope; the autograder runs this");
  command->add_option("DIR", arguments->folder, "The output of `grader grade`")->required();
  command->add_option("--out", arguments->out, "The file to write")->type_name("FILE")->required();
  command->footer("Examples:\n  grader export gradescope-results reports --out gradescope.json");
  return {command, [arguments] { return exportGradescopeResults(*arguments); }};
}

}  // namespace grader::cli
