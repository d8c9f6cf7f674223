#include "grader/cli/options.hpp"

#include <CLI/CLI.hpp>

#include "grader/base/text/strings.hpp"

namespace grader::cli {

void addChoice(CLI::App& command, const std::string& flag, const std::vector<std::string>& names,
               const std::function<void(const std::string&)>& store, const std::string& help) {
  command.add_option_function<std::string>(flag, store, help)
      ->type_name(joined(names, "|"))
      ->check(CLI::IsMember(names).description(""));
}

void addProblemsOption(CLI::App& command, CourseSettings& settings) {
  command
      .add_option("--problems", settings.folder,
                  "The problems' folder; by default ./problems, else the installed twelve")
      ->type_name("DIR");
}

void addOnlyOption(CLI::App& command, CourseSettings& settings, const std::string& help) {
  command.add_option("--only", settings.only, help)
      ->type_name("ID,ID")
      ->delimiter(',')
      ->allow_extra_args(false);
}

void addResultsFolderOption(CLI::App& command, std::string& folder) {
  folder = "reports";
  command.add_option("--out", folder, "Where the results go; by default reports")->type_name("DIR");
}

void addJobsOption(CLI::App& command, CourseSettings& settings) {
  command.add_option("-j,--jobs", settings.jobs, "Solutions at a time; by default one a processor")
      ->type_name("N")
      ->check(CLI::Range(1, 1024).description(""));
}

void addSandboxOption(CLI::App& command, CourseSettings& settings) {
  addChoice<sandbox::Isolation>(
      command, "--sandbox", settings.sandbox.isolation,
      "By default the strongest that works; none runs programs unprotected");
}

void addScoringOption(CLI::App& command, Scoring& scoring) {
  addChoice<Scoring>(
      command, "--scoring", scoring,
      "A group's share if all its cases pass (the default), in proportion, or all or nothing");
}

void addExplainOption(CLI::App& command, Depth& depth) {
  addChoice<Depth>(
      command, "--explain", depth,
      "Point at the line (quick, the default), and look for a small repair too (deep)");
}

void addRepairsOptions(CLI::App& command, PresentationChanges& presentation) {
  auto* show = command.add_flag_callback(
      "--show-repairs", [&presentation] { presentation.showRepairs = true; },
      "Show students the repair, and not just its line");
  command
      .add_flag_callback(
          "--hide-repairs", [&presentation] { presentation.showRepairs = false; },
          "Keep repairs for the teacher; the default")
      ->excludes(show);
}

void addCounterexamplesOptions(CLI::App& command, PresentationChanges& presentation) {
  auto* hide = command.add_flag_function(
      "--hide-counterexamples",
      [&presentation](auto count) { presentation.hideCounterexamples = count > 0; },
      "Show students failing cases of visible groups only");
  command
      .add_flag_callback(
          "--show-counterexamples", [&presentation] { presentation.hideCounterexamples = false; },
          "Show each student one hidden case too; the default")
      ->excludes(hide);
}

void addPresentationOptions(CLI::App& command, PresentationChanges& presentation) {
  addRepairsOptions(command, presentation);
  const auto storeScale = [&presentation](const std::string& text) {
    const auto scale = presentation.scale.emplace(parseNumber<double>(text)).value_or(0);
    if (const bool fits = scale >= 0.01 && scale <= 1e6; !fits && text != "none") {
      throw CLI::ValidationError("--scale", "expected a number from 0.01 to 1000000, or none");
    }
  };
  command
      .add_option_function<std::string>("--scale", storeScale,
                                        "Give totals out of N, rounded to two decimals")
      ->type_name("N|none");
  addCounterexamplesOptions(command, presentation);
}

}  // namespace grader::cli
