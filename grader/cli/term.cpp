#include <cstdio>
#include <filesystem>
#include <optional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/progress.hpp"
#include "grader/term/grade_term.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/term_folder.hpp"

namespace grader::cli {
namespace {

void printGraded(const term::Assignment& assignment, const Published& published,
                 const Wording& say) {
  const auto& moves = published.moves;
  const auto news = moves ? movesText(*moves, say)
                          : say("{} student|{} students", published.results.students.size());
  fmt::print(stderr, "{}: {}\n", assignment.id, news);
  printWarnings(published.results.warnings, say);
  printWarnings(published.warnings, say);
}

Exit gradeTerm(const term::TermRequest& given, const Wording& say) {
  auto request = given;
  // A new week is in the language of the others.
  request.grading.presentation.language = named<ReportLanguage>(say.language());
  const auto& folder = request.grading.out;
  std::optional<ProgressBar> bar(say);
  term::TermListener listener;
  listener.progress = [&](std::size_t done, std::size_t total) { bar.value().show(done, total); };
  listener.onWaiting = sayWaitingFor(folder, say);
  listener.onGraded = [&](const term::Assignment& assignment, const Published& published) {
    bar.emplace(say);
    printGraded(assignment, published, say);
  };
  const auto [book, warnings] = term::gradeTerm(request, listener);
  fmt::print("{}", term::gradebookTable(book, Palette(stdout), say));
  std::fflush(stdout);
  printWarnings(warnings, say);
  const auto page = std::filesystem::path(folder) / "index.html";
  fmt::print(stderr, "{}\n{}\n", term::attentionText(book, say),
             say("The gradebook is in {}", printable(page.string())));
  return book.isComplete() ? Exit::Done : Exit::NotGraded;
}

}  // namespace

void addTermCommand(CLI::App& app, Commands& commands) {
  auto [command, request] = commands.add(
      app, "term", "Grade all of a course's assignments, and write its gradebook", gradeTerm);
  auto& grading = request.grading;
  commands.worksOnResultsIn([&folder = grading.out] { return term::latestReportsIn(folder); });
  command.add_option("COURSE", request.courseFile, "The course.yaml that lists the assignments")
      ->required();
  addResultsFolderOption(command, grading.out);
  command.add_flag("--offline", request.isOffline, "Take work on Moodle as it was last fetched");
  command.add_flag("--no-cache", grading.noCache, "Grade everything afresh");
  addExplainOption(command, grading.explain);
  addRepairsOptions(command, grading.presentation);
  addCounterexamplesOptions(command, grading.presentation);
  addJobsOption(command, grading.course);
  addSandboxOption(command, grading.course);
  addProblemsOption(command, grading.course);
  command.footer("Example:\n  grader term course.yaml --out term");
}

}  // namespace grader::cli
