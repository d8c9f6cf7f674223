#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <fmt/format.h>

#include "grader/app/grade.hpp"
#include "grader/app/reports.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/progress.hpp"
#include "grader/report/console.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/like_warnings.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/run/shards.hpp"

namespace grader::cli {
namespace {

struct GradeArguments {
  GradeRequest request;
  bool dryRun = false;
};

Exit printSummary(const Published& published) {
  const auto& [results, folder, moves, warnings] = published;
  const Palette palette(stdout);
  fmt::print("{}{}", scoreTable(results, palette), problemsOverview(results, palette));
  std::fflush(stdout);
  const Wording say(results.presentation.language);
  printWarnings(warnings, say);
  fmt::print(stderr, "{}{}\n", attentionList(results),
             say("Results are in {}", printable((folder / "index.html").string())));
  if (moves) {
    fmt::print("\n{}\n", movesText(*moves, say));
  }
  const auto isGraded = [](const StudentResult& student) { return student.score.has_value(); };
  return std::ranges::all_of(results.students, isGraded) ? Exit::Done : Exit::NotGraded;
}

Exit printMatching(const Matching& matching, const Wording& say) {
  fmt::print("{}", matching.listing);
  for (const auto& submission : matching.classWork.submissions) {
    for (const auto& warning : submission.warnings) {
      fmt::print(stderr, "{}\n",
                 say("warning: {}", printable(submission.id) + ": " + say.described(warning)));
    }
  }
  return Exit::Done;
}

Exit grade(const GradeArguments& arguments, const Wording& say) {
  const auto& request = arguments.request;
  if (arguments.dryRun) {
    return printMatching(matchClass(request, say.translator()), say);
  }
  const auto published = [&] {
    ProgressBar bar(say);
    return gradeClass(request, std::bind_front(&ProgressBar::show, &bar),
                      sayWaitingFor(request.out, say));
  }();
  const auto exit = printSummary(published);
  const auto lacksNothing = [](const ProblemSummary& problem) {
    return problem.casesToAdd.empty();
  };
  if (request.search && std::ranges::all_of(published.results.problems, lacksNothing)) {
    fmt::print(stderr, "{}\n", say("The search found no case to add."));
  }
  return exit;
}

Exit check(const CheckRequest& request, const Wording& say) {
  const auto results = checkSolution(request);
  const auto& problem = results.problems.front();
  const auto& grade = results.students.front().problems.at(problem.id);
  printWarnings(results.warnings, say);
  for (const auto& warning : withLikeWarningsJoined(grade.evidence.warnings, say)) {
    printWarnings({withoutTeachersAdvice(warning, say)}, say);
  }
  fmt::print("{}", feedback(problem, grade, results.presentation, Palette(stdout)));

  if (grade.verdict == Verdict::NotGraded) {
    return Exit::NotGraded;
  }
  return grade.verdict == Verdict::Accepted ? Exit::Done : Exit::FoundFailure;
}

Exit merge(const MergeRequest& request, const Wording& say) {
  return printSummary(mergeShards(request, sayWaitingFor(request.out, say)));
}

Exit report(const ReportRequest& request, const Wording& say) {
  printSummary(writeReports(request, sayWaitingFor(request.folder, say)));
  return Exit::Done;
}

void addGrade(CLI::App& app, Commands& commands) {
  auto [command, arguments] = commands.add(app, "grade", "Grade a class", grade);
  auto& request = arguments.request;
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = request.out] { return folder; });
  command
      .add_option("SUBMISSIONS", request.submissions,
                  "A folder for each student, a Moodle or Canvas zip, a form's sheet, or a "
                  "contest's database")
      ->required();
  command.add_option("--roster", request.roster, "Who is in the class, as CSV")->type_name("FILE");
  command
      .add_option("--adjustments", request.adjustments,
                  "Your own choices of file and score; by default adjustments.yaml in --out")
      ->type_name("FILE");
  command.add_flag("--dry-run", arguments.dryRun, "Show which file answers what, and stop");
  addOnlyOption(command, request.course, "Grade just these problems");
  addResultsFolderOption(command, request.out);
  command.add_flag("--no-cache", request.noCache, "Grade everything afresh");
  command.add_flag("--search", request.search,
                   "Try accepted solutions on more inputs, and name the cases to add");
  const auto storeShard = [&request](const std::string& text) {
    request.shard = text.empty() ? std::nullopt : std::optional(parseShard(text));
  };
  command
      .add_option_function<std::string>("--shard", storeShard,
                                        "Grade one of N shares, for `grader merge`")
      ->type_name("K/N")
      ->excludes(command.add_flag("--similar", request.similar,
                                  "Add a page of similar work, as `grader similar` does"));
  addExplainOption(command, request.explain);
  addScoringOption(command, request.scoring);
  addPresentationOptions(command, request.presentation);
  addJobsOption(command, request.course);
  addSandboxOption(command, request.course);
  addProblemsOption(command, request.course);
  command.footer(R"(Examples:
  grader grade submissions
  grader grade submissions --only dadi,scopa --scoring contest --out round-1)");
}

void addCheck(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "check", "Check one solution, and say what fails", check);
  request.presentation.language = commands.givenLanguage();
  command.add_option("PROBLEM", request.problem, "An id from `grader list`")->required();
  command.add_option("FILE", request.files, "The solution's files, or its folder")->required();
  const auto storeOptions = [&options = request.options](const std::vector<std::string>& given) {
    for (const auto& option : given) {
      options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
    }
  };
  command
      .add_option_function<std::vector<std::string>>("--option", storeOptions,
                                                     "As in submission.yaml")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  addChoice<Depth>(
      command, "--explain", request.explain,
      "Point at the line (quick), and look for a small repair too (deep, the default)");
  addScoringOption(command, request.scoring);
  addRepairsOptions(command, request.presentation);
  addSandboxOption(command, request.course);
  addProblemsOption(command, request.course);
  command.footer(R"(Examples:
  grader check mastermind MasterMind.java
  grader check dice-421 sort.py --option format=json-lists)");
}

void addReport(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "report", "Write the reports again, without grading", report);
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn([&folder = request.folder] { return folder; });
  command.add_option("DIR", request.folder, "The folder that `grader grade` wrote")->required();
  addPresentationOptions(command, request.presentation);
  command.footer(R"(An option that is not given stays as it was when the class was graded.
Scores that have changed in adjustments.yaml are applied.

Examples:
  grader report reports --lang it --scale 30
  grader report reports --hide-counterexamples)");
}

void addMerge(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "merge", "Join the shards of `grade --shard` into one result", merge);
  request.presentation.language = commands.givenLanguage();
  commands.worksOnResultsIn(
      [&shards = request.shards] { return shards.empty() ? "" : shards.front(); });
  command.add_option("DIR", request.shards, "The output folder of each shard")->required();
  addResultsFolderOption(command, request.out);
  command.footer("Example:\n  grader merge shards/* --out reports");
}

}  // namespace

void addGradingCommands(CLI::App& app, Commands& commands) {
  for (const auto add : {addGrade, addCheck, addReport, addMerge}) {
    add(app, commands);
  }
}

}  // namespace grader::cli
