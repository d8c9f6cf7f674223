#include "grader/cli/presentation.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/terminal/feedback.hpp"
#include "grader/report/terminal/overview.hpp"
#include "grader/report/terminal/score_table.hpp"

namespace grader::cli {

void addLanguageOption(CLI::App& command, Presentation& presentation) {
  addChoice(command, "--lang", presentation.language, "The language of feedback and reports");
}

void addPresentationOptions(CLI::App& command, Presentation& presentation) {
  addLanguageOption(command, presentation);
  const auto storeScale = [&presentation](const std::string& text) {
    presentation.scale = parseNumber<double>(text);
    const auto scale = presentation.scale.value_or(0);
    if (const bool fits = scale >= 0.01 && scale <= 1e6; !fits && text != "none") {
      throw CLI::ValidationError("--scale", "expected a number from 0.01 to 1000000, or none");
    }
  };
  command
      .add_option_function<std::string>("--scale", storeScale,
                                        "Give totals out of N, rounded to two decimals")
      ->type_name("N|none");
  auto* hide = command.add_flag("--hide-counterexamples", presentation.hideCounterexamples,
                                "Show students failing cases of visible groups only");
  command.add_flag("--show-counterexamples")
      ->description("Show each student one hidden case too; the default")
      ->excludes(hide);
}

void publish(const Results& results, OutputFolder& out, unsigned jobs) {
  stageReports(results, out, jobs);
  out.commit();
  printSummary(results, out);
}

void printWarning(std::string_view text) {
  fmt::print(stderr, "warning: {}\n", text);
}

void printWarnings(const std::vector<Diagnostic>& warnings) {
  for (const auto& warning : warnings) {
    printWarning(describe(warning));
  }
}

void printSummary(const Results& results, const OutputFolder& out) {
  const Palette palette(stdout);
  fmt::print("{}{}", scoreTable(results, palette), problemsOverview(results, palette));
  std::fflush(stdout);
  const Wording say(results.presentation.language);
  fmt::print(stderr, "{}{}\n", attentionList(results),
             say("Results are in {}", printable((out.path() / "index.html").string())));
}

void printFeedback(const Results& results) {
  const Wording say(results.presentation.language);
  const auto& problem = results.problems.front();
  const auto& grade = results.students.front().problems.at(problem.id);
  for (const auto& warning : grade.warnings) {
    fmt::print(stderr, "{}\n", say("warning: {}", describe(say.translated(warning))));
  }
  fmt::print("{}", feedback(problem, grade, Palette(stdout), say));
}

}  // namespace grader::cli
