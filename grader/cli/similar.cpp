#include "grader/app/similar.hpp"

#include <cstdio>
#include <filesystem>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/options.hpp"

namespace grader::cli {
namespace {

Exit listSimilarWork(const SimilarRequest& request, const Wording& say) {
  const auto [summary, warnings] = findSimilarWork(request, [&] {
    fmt::print(stderr, "{}\n",
               say("Waiting for another run that is using {}", request.grading.out));
  });
  fmt::print("{}", summary);
  std::fflush(stdout);
  printWarnings(warnings, say);
  const auto page = std::filesystem::path(request.grading.out) / "similar.html";
  fmt::print(stderr, "{}\n", say("Results are in {}", printable(page.string())));
  return Exit::Done;
}

}  // namespace

void addSimilarCommand(CLI::App& app, Commands& commands) {
  auto [command, comparing] =
      commands.add(app, "similar", "Rank pairs of solutions by what they share", listSimilarWork);
  auto& request = comparing.grading;
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = request.out] { return folder; });
  command
      .add_option("SUBMISSIONS", request.submissions,
                  "A class as for `grader grade`, or a source file for each student")
      ->required();
  addOnlyOption(command, request.course, "Compare just these problems");
  command.add_option("--past", comparing.past, "An earlier class to compare with; may be repeated")
      ->type_name("FOLDER")
      ->allow_extra_args(false);
  addResultsFolderOption(command, request.out);
  command.add_flag("--all-pairs", comparing.allPairs, "List every pair in similar.csv");
  command.add_option("--roster", request.roster, "Who is in the class, as CSV")->type_name("FILE");
  addJobsOption(command, request.course);
  addSandboxOption(command, request.course);
  addProblemsOption(command, request.course);
  command.footer(R"(It runs no student's code, and changes no grade.

Examples:
  grader similar submissions
  grader similar submissions --only dadi --past last-year.zip)");
}

}  // namespace grader::cli
