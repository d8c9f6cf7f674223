#include "grader/serve/serve.hpp"

#include <unistd.h>

#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/cli/options.hpp"

namespace grader::cli {
namespace {

Exit serveUntilStopped(const serve::ServeRequest& request, const Wording& say) {
  serve::serveFolder(request, [&](const serve::SiteLinks& links) {
    printWarnings(links.warnings, say);
    // Scripts read these two lines, so they are not translated.
    fmt::print("teacher: {}\n", links.teacher);
    if (!links.students.empty()) {
      fmt::print("students: {}\n", links.students);
    }
    if (std::fflush(stdout) != 0) {
      return;
    }
    fmt::print(stderr, "{}\n", say("Everything is saved as it happens. Stop with Ctrl-C."));
    // No signal is caught: one that reached a solution too must not be taken for its crash.
    while (true) {
      pause();
    }
  });
  return Exit::Done;
}

}  // namespace

void addServeCommand(CLI::App& app, Commands& commands) {
  auto [command, request] = commands.add(
      app, "serve", "Mark in the browser, and take hand-ins through a form", serveUntilStopped);
  auto& grading = request.grading;
  grading.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = grading.out] { return folder; });
  command.add_option("DIR", grading.out, "The folder of reports, or of a term")->required();
  auto* handIn =
      command.add_option("--hand-in", grading.submissions, "Take students' work into this folder")
          ->type_name("FOLDER");
  addOnlyOption(command, grading.course, "Take just these problems");
  command.add_option("--roster", grading.roster, "Who is in the class; each gets a personal link")
      ->type_name("FILE");
  command.add_option("--due", request.due, "Work that comes later is taken, and marked late")
      ->type_name("TIME");
  addScoringOption(command, grading.scoring);
  addProblemsOption(command, grading.course);
  for (const auto* name : {"--only", "--roster", "--due", "--scoring", "--problems"}) {
    command.get_option(name)->needs(handIn);
  }
  command
      .add_option("--listen", request.listen,
                  "By default this machine alone; port 0 takes a free one")
      ->type_name("ADDRESS:PORT");
  command.add_option("--url", request.url, "The address that a proxy gives this server")
      ->type_name("URL");
  addPresentationOptions(command, grading.presentation);
  addJobsOption(command, grading.course);
  addSandboxOption(command, grading.course);
  command.footer(R"(Examples:
  grader serve reports
  grader serve reports --hand-in class --only mastermind --due "2027-03-08 23:59")");
}

}  // namespace grader::cli
